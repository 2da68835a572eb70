#pragma once

#include "io/dicom/file.h"

namespace reticle::io {

/// Decodes one frame into cells of the format's width, plane by plane.
void decodeJpeg2000(const InputFile& file, std::string_view bytes, const PixelFormat& format, std::byte* cells);

} // namespace reticle::io
