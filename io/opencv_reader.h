#pragma once

#include "io/format.h"

namespace reticle::io {

/// What becomes of the channels that OpenCV finds.
enum class Channels { AsFound, Rgb };

/// Decodes an 8-bit picture. OpenCV prints its complaints, so the caller first checks that the file is whole.
ReaderPointer decodeWithOpenCv(const InputFile& file, const std::string& format, Channels channels, Job& job);

} // namespace reticle::io
