#include "io/pictures/opencv.h"

#include <opencv2/imgcodecs.hpp>

#include "io/common/decoded.h"

namespace reticle::io {
namespace {

cv::Mat interleavedBgr(const View& pixels) {
    const Size size = pixels.box.size();
    const int depth = pixels.type == SampleType::UInt16 ? CV_16U : CV_8U;
    std::vector<cv::Mat> planes;
    planes.reserve(size.c);
    for (Index c = 0; c < size.c; ++c)
        planes.emplace_back(int(size.y), int(size.x), depth, pixels.row<void>(0, 0, c, 0));
    if (size.c >= 3) std::swap(planes[0], planes[2]);
    cv::Mat merged;
    cv::merge(planes, merged);
    return merged;
}

ReaderPointer decode(const InputFile& file, const std::string& format, Channels channels, Progress& progress) {
    if (file.size() > std::numeric_limits<int>::max()) file.failUnsupported({TR("io", "%1 files past 2 GiB"), format});

    std::string content = file.wholeContent();
    // The WebP decoder reads a header of this length, which is more than the smallest files have.
    content.resize(std::max<size_t>(content.size(), 32));
    cv::Mat decoded;
    try {
        const int flags =
            channels == Channels::Rgb ? cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION : int(cv::IMREAD_UNCHANGED);
        decoded = cv::imdecode(cv::Mat(1, int(content.size()), CV_8U, content.data()), flags);
    } catch (const cv::Exception& exception) {
        file.failDamaged(exception.err);
    }
    if (decoded.empty() || decoded.depth() != CV_8U) file.failDamaged(TR("io", "its pixels cannot be decoded"));

    Header header{pictureInfo(decoded.cols, decoded.rows, decoded.channels(), SampleType::UInt8), format};
    const Tile pixels = decodingRoom(file, header.image);
    for (int y = 0; y < decoded.rows; ++y) {
        progress.report(double(y) / decoded.rows);
        deinterleave(decoded.ptr(y), pixels, y);
        if (!header.image.rgb) continue;
        auto* blue = pixels.row<std::byte>(y, 0, 0, 0);
        std::swap_ranges(blue, blue + decoded.cols, pixels.row<std::byte>(y, 0, 2, 0));
    }
    return memoryReader(std::move(header), pixels);
}

void encode(const std::string& ending, const std::vector<int>& options, const View& pixels, AtomicFile& file) {
    std::vector<uchar> bytes;
    if (!cv::imencode(ending, interleavedBgr(pixels), bytes, options))
        throw std::runtime_error("OpenCV could not encode a picture as " + ending);
    file.writeAt(0, std::as_bytes(std::span(bytes)));
}

} // namespace

RETICLE_PLUGIN const OpenCvPlugin reticlePlugin{decode, encode};

} // namespace reticle::io
