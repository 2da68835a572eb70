#include <bit>
#include <cstring>

#include "io/common/decoded.h"
#include "io/pictures/opencv.h"

namespace reticle::io {
namespace {

constexpr Index fileHeaderBytes = 14, os2HeaderBytes = 12, masksOffset = 54;
enum Compression : std::uint32_t { None, RunLength8, RunLength4, BitFields };

struct Rows {
    Index offset, width, height, bits;
    bool topFirst;

    Index bytes() const { return roundUp(width * bits, 32) / 8; }
    Index offsetOf(Index y) const { return offset + bytes() * (topFirst ? y : height - 1 - y); }
};

bool recognises(const InputFile& file) {
    if (!file.start().starts_with("BM") || file.size() < fileHeaderBytes + 4) return false;
    const auto headerBytes = file.valueAt<std::uint32_t>(fileHeaderBytes);
    return headerBytes == os2HeaderBytes || (headerBytes >= 40 && headerBytes <= 124);
}

/// Which bits of a pixel are red, green, blue and, if there is any, alpha.
std::vector<std::uint32_t> masksOf(const InputFile& file, Compression compression, Index headerBytes) {
    if (compression != BitFields) return {0x7c00, 0x3e0, 0x1f};
    std::vector<std::uint32_t> masks(headerBytes >= 56 ? 4 : 3);
    file.read(masksOffset, std::as_writable_bytes(std::span(masks)));
    if (masks.size() == 4 && masks[3] == 0) masks.pop_back();
    for (const std::uint32_t mask : masks)
        if (mask == 0 || std::popcount(mask) > 8 || !std::has_single_bit((mask >> std::countr_zero(mask)) + 1))
            file.failUnsupported(TR("io", "BMP files with unusual bit masks"));
    return masks;
}

/// OpenCV ignores the masks of 32-bit pixels, and makes the white of 16-bit ones grey.
ReaderPointer readMasked(const InputFile& file, const Rows& rows, const std::vector<std::uint32_t>& masks,
                         Progress& progress) {
    Header header{pictureInfo(rows.width, rows.height, std::ssize(masks), SampleType::UInt8), "BMP"};
    const Tile pixels = decodingRoom(file, header.image);
    for (Index y = 0; y < rows.height; ++y) {
        progress.report(double(y) / double(rows.height));
        const std::string stored = file.bytes(rows.offsetOf(y), rows.bytes());
        for (Index c = 0; c < std::ssize(masks); ++c) {
            auto* row = pixels.row<std::uint8_t>(y, 0, c, 0);
            for (Index x = 0; x < rows.width; ++x) {
                std::uint32_t pixel = 0;
                std::memcpy(&pixel, &stored[x * rows.bits / 8], rows.bits / 8);
                row[x] = roundTo<std::uint8_t>(255.0 * (pixel & masks[c]) / masks[c]);
            }
        }
    }
    return memoryReader(std::move(header), pixels);
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    const Index headerBytes = file.valueAt<std::uint32_t>(fileHeaderBytes);
    const bool os2 = headerBytes == os2HeaderBytes;
    const Index height = os2 ? file.valueAt<std::uint16_t>(20) : file.valueAt<std::int32_t>(22);
    const Rows rows{.offset = file.valueAt<std::uint32_t>(10),
                    .width = os2 ? file.valueAt<std::uint16_t>(18) : file.valueAt<std::int32_t>(18),
                    .height = std::abs(height),
                    .bits = file.valueAt<std::uint16_t>(os2 ? 24 : 28),
                    .topFirst = height < 0};
    const auto compression = os2 ? None : file.valueAt<Compression>(30);
    file.requireMemory(file.checkedBytes({rows.width, rows.height, 1, 3}, SampleType::UInt8));
    if (compression > BitFields || rows.bits == 2 || rows.bits > 32)
        file.failUnsupported(TR("io", "this BMP file's compression or bit depth"));

    if (rows.bits <= 8) {
        const Index stated = os2 ? 0 : file.valueAt<std::uint32_t>(46);
        if (stated > 256) file.failDamaged(TR("io", "its palette is too long"));
        file.require(fileHeaderBytes + headerBytes, (stated ? stated : 1 << rows.bits) * (os2 ? 3 : 4));
    }
    if (compression == RunLength8 || compression == RunLength4) {
        const std::string runs = file.bytes(rows.offset, file.valueAt<std::uint32_t>(34));
        if (runs.size() < 2 ||
            runs.find(std::string_view("\0\1", 2), runs.size() - std::min<size_t>(runs.size(), 4)) == std::string::npos)
            file.failCut();
    } else {
        file.require(rows.offset, rows.bytes() * rows.height);
        if (rows.bits == 16 || (rows.bits == 32 && compression == BitFields))
            return readMasked(file, rows, masksOf(file, compression, headerBytes), progress);
    }
    // Left to itself, OpenCV turns every OS/2 bitmap grey.
    return plugin<OpenCvPlugin>().decode(file, "BMP", os2 ? Channels::Rgb : Channels::AsFound, progress);
}

FileKind kind() {
    return {TR("io", "BMP"), {".bmp"}};
}

} // namespace

InputFormat bmpInput() {
    return {kind(), recognises, open};
}

OutputFormat bmpOutput() {
    return pictureOutput({.kind = kind(), .types = {SampleType::UInt8}, .encode = openCvEncoder(".bmp")});
}

} // namespace reticle::io
