#include "io/opencv_reader.h"
#include "io/picture_writer.h"

namespace reticle::io {
namespace {

constexpr Index fileHeaderBytes = 14, os2HeaderBytes = 12, masksOffset = 54;
enum Compression : std::uint32_t { None, RunLength8, RunLength4, BitFields };

bool recognises(const InputFile& file) {
    if (!file.start().starts_with("BM") || file.size() < fileHeaderBytes + 4) return false;
    const auto headerBytes = file.valueAt<std::uint32_t>(fileHeaderBytes);
    return headerBytes == os2HeaderBytes || (headerBytes >= 40 && headerBytes <= 124);
}

/// OpenCV takes the four bytes of a pixel as B, G, R and A, whatever the masks say.
Channels channelsByMasks(const InputFile& file, Index headerBytes) {
    const auto masks = file.valueAt<std::array<std::uint32_t, 4>>(masksOffset);
    const std::uint32_t alpha = headerBytes >= 56 ? masks[3] : 0;
    if (masks[0] != 0xff0000 || masks[1] != 0xff00 || masks[2] != 0xff || (alpha != 0 && alpha != 0xff000000))
        file.failUnsupported(TR("io", "BMP files with unusual bit masks"));
    return alpha ? Channels::AsFound : Channels::Rgb;
}

ReaderPointer open(const InputFile& file, Job& job) {
    const Index pixelsOffset = file.valueAt<std::uint32_t>(10), headerBytes = file.valueAt<std::uint32_t>(14);
    const bool os2 = headerBytes == os2HeaderBytes;
    const Index width = os2 ? file.valueAt<std::uint16_t>(18) : file.valueAt<std::int32_t>(18);
    const Index height = os2 ? file.valueAt<std::uint16_t>(20) : std::abs(Index(file.valueAt<std::int32_t>(22)));
    const Index bits = file.valueAt<std::uint16_t>(os2 ? 24 : 28);
    const auto compression = os2 ? None : file.valueAt<Compression>(30);
    file.requireMemory(file.checkedBytes({width, height, 1, 3}, SampleType::UInt8));
    if (compression > BitFields || bits == 2 || bits > 32)
        file.failUnsupported(TR("io", "this BMP file's compression or bit depth"));

    if (bits <= 8) {
        const Index stated = os2 ? 0 : file.valueAt<std::uint32_t>(46);
        if (stated > 256) file.failDamaged(TR("io", "its palette is too long"));
        file.require(fileHeaderBytes + headerBytes, (stated ? stated : 1 << bits) * (os2 ? 3 : 4));
    }
    if (compression == RunLength8 || compression == RunLength4) {
        const std::string runs = file.bytes(pixelsOffset, file.valueAt<std::uint32_t>(34));
        if (runs.size() < 2 ||
            runs.find(std::string_view("\0\1", 2), runs.size() - std::min<size_t>(runs.size(), 4)) == std::string::npos)
            file.failCut();
    } else {
        file.require(pixelsOffset, roundUp(width * bits, 32) / 8 * height);
    }

    // Left to itself, OpenCV turns every OS/2 bitmap grey.
    Channels channels = os2 ? Channels::Rgb : Channels::AsFound;
    if (compression == BitFields && bits == 32) channels = channelsByMasks(file, headerBytes);
    return decodeWithOpenCv(file, "BMP", channels, job);
}

FileKind kind() {
    return {TR("io", "BMP"), {".bmp"}};
}

} // namespace

InputFormat bmpInput() {
    return {kind(), recognises, open};
}

OutputFormat bmpOutput() {
    return pictureOutput({.kind = kind(), .types = {SampleType::UInt8}});
}

} // namespace reticle::io
