#pragma once

#include "io/common/plugin.h"
#include "io/pictures/picture_writer.h"

namespace reticle::io {

/// What becomes of the channels that OpenCV finds.
enum class Channels { AsFound, Rgb };

/// OpenCV's codecs bring in well over a hundred libraries.
struct OpenCvPlugin {
    static constexpr auto name = "opencv";
    /// Decodes an 8-bit picture. OpenCV prints its complaints, so the caller first checks that the file is whole.
    ReaderPointer (*decode)(const InputFile& file, const std::string& format, Channels channels, Progress& progress);
    void (*encode)(const std::string& ending, const std::vector<int>& options, const View& pixels, AtomicFile& file);
};

/// `options` are those of cv::imencode. Not for floats: OpenCV passes them through a temporary file, which a full disk
/// cuts unnoticed and leaves behind.
inline Encoder openCvEncoder(const std::string& ending, const std::vector<int>& options = {}) {
    return [ending, options](const ImageInfo&, const View& pixels, AtomicFile& file) {
        plugin<OpenCvPlugin>().encode(ending, options, pixels, file);
    };
}

} // namespace reticle::io
