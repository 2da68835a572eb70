#include <opencv2/imgcodecs.hpp>

#include "io/pictures/opencv.h"

namespace reticle::io {
namespace {

constexpr Index longestSide = 16383;

bool recognises(const InputFile& file) {
    return file.size() >= 16 && file.start().starts_with("RIFF") && file.start().substr(8, 4) == "WEBP";
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    file.require(8, file.valueAt<std::uint32_t>(4));
    constexpr std::uint8_t animationFlag = 2;
    if (file.start().substr(12, 4) == "VP8X" && (file.valueAt<std::uint8_t>(20) & animationFlag))
        file.failUnsupported(TR("io", "animated WebP"));
    return plugin<OpenCvPlugin>().decode(file, "WebP", Channels::AsFound, progress);
}

std::optional<Text> alteredValues(const View& pixels) {
    if (pixels.box.c.size() == 4 && anySample<std::uint8_t>(pixels.crop(Axis::C, Range::at(3)), std::logical_not()))
        return TR("io", "the colours of fully transparent pixels");
    return std::nullopt;
}

FileKind kind() {
    return {TR("io", "WebP"), {".webp"}};
}

} // namespace

InputFormat webpInput() {
    return {kind(), recognises, open};
}

OutputFormat webpOutput() {
    constexpr int lossless = 101;
    return pictureOutput({.kind = kind(),
                          .types = {SampleType::UInt8},
                          .alpha = true,
                          .longestSide = longestSide,
                          .encode = openCvEncoder(".webp", {cv::IMWRITE_WEBP_QUALITY, lossless}),
                          .alteredValues = alteredValues});
}

} // namespace reticle::io
