#pragma once

#include "io/dicom/file.h"

namespace reticle::io {

/// Decodes one frame of annex G's run lengths into cells of the format's width, plane by plane.
/// DCMTK's decoder follows a damaged frame's offsets out of its memory.
void decodeRle(const InputFile& file, std::string_view bytes, const PixelFormat& format, std::byte* cells);

} // namespace reticle::io
