#pragma once

#include "io/pictures/picture_writer.h"

namespace reticle::io {

/// What becomes of the channels that OpenCV finds.
enum class Channels { AsFound, Rgb };

/// Decodes an 8-bit picture. OpenCV prints its complaints, so the caller first checks that the file is whole.
ReaderPointer decodeWithOpenCv(const InputFile& file, const std::string& format, Channels channels, Progress& progress);

/// `options` are those of cv::imencode. Not for floats: OpenCV passes them through a temporary file, which a full disk
/// cuts unnoticed and leaves behind.
Encoder openCvEncoder(const std::string& ending, const std::vector<int>& options = {});

} // namespace reticle::io
