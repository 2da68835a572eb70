#include "io/makers/czi_subblocks.h"

#include <fmt/format.h>

#include "io/common/compression.h"
#include "io/common/format.h"
#include "io/common/unread_formats.h"
#include "io/makers/cursor.h"
#include "io/makers/jpeg_xr.h"

namespace reticle::io {
namespace {

constexpr Index segmentHeader = 32, directoryField = 84, metadataField = 92, attachmentsField = 104;
enum Scheme { Plain = 0, Jpeg = 1, JpegXr = 4, Zstd = 5, ZstdWithHeader = 6 };

/// At the content of the segment that begins at a place.
Cursor segmentAt(const InputFile& file, Index position, std::string_view name) {
    Cursor cursor(file, position);
    if (!cursor.bytes(segmentHeader).starts_with(name)) failSenseless(file);
    return cursor;
}

Subblock entryAt(const InputFile& file, Cursor& cursor) {
    if (cursor.bytes(2) != "DV") refuseMakersFormat(file, "Zeiss CZI (old directory)");
    Subblock entry;
    entry.pixelType = cursor.next<std::int32_t>();
    entry.position = cursor.length(8);
    if (cursor.next<std::int32_t>() != 0) refuseMakersFormat(file, "Zeiss CZI (several files)");
    entry.compression = cursor.next<std::int32_t>();
    cursor.skip(6);
    for (Index left = cursor.length(4); left > 0; --left) {
        const char letter = cursor.bytes(4).front();
        const auto [start, size, unused, stored] = cursor.next<std::array<std::int32_t, 4>>();
        if (std::string_view("XYZCTRSIHVBM").find(letter) == std::string_view::npos) failSenseless(file);
        entry.starts[letter - 'A'] = start;
        if (letter == 'X') std::tie(entry.width, entry.storedWidth) = std::pair(size, stored);
        if (letter == 'Y') std::tie(entry.height, entry.storedHeight) = std::pair(size, stored);
        // Along M, a level of the pyramid counts the tiles that it stands for.
        if (letter != 'X' && letter != 'Y' && letter != 'M' && size > 1)
            refuseMakersFormat(file, "Zeiss CZI (line scan)");
    }
    if (std::min({entry.width, entry.height, entry.storedWidth, entry.storedHeight}) < 1) failSenseless(file);
    return entry;
}

Range dataOf(const InputFile& file, const Subblock& subblock) {
    Cursor cursor = segmentAt(file, subblock.position, "ZISRAWSUBBLOCK");
    const Index start = cursor.position, metadata = cursor.length(4);
    cursor.skip(4);
    const Index bytes = cursor.length(8);
    cursor.skip(28);
    const Index first = start + std::max<Index>(256, 48 + 20 * cursor.length(4)) + metadata;
    file.require(first, bytes);
    return {first, first + bytes};
}

Tile unpackedZstd(const InputFile& file, std::string_view packed, bool hasHeader, Index bytes) {
    bool isSplit = false;
    if (hasHeader) {
        if (!packed.starts_with('\1') && (!packed.starts_with("\3\1") || packed.size() < 3))
            refuseMakersFormat(file, "Zeiss CZI (zstd with an unknown header)");
        isSplit = packed[0] == 3 && (packed[2] & 1) != 0;
        packed.remove_prefix(packed[0]);
    }
    Tile samples = hostTile({{0, bytes}, {0, 1}}, SampleType::UInt8);
    unpack(file, Compression::Zstd, packed, {samples.data, size_t(bytes)});
    if (!isSplit) return samples;
    // All low bytes come first, and then all high ones.
    Tile joined = hostTile(samples.box, samples.type);
    const std::uint8_t* __restrict low = samples.row<std::uint8_t>(0, 0, 0, 0);
    auto* __restrict to = joined.row<std::uint16_t>(0, 0, 0, 0);
    for (Index i = 0, count = bytes / 2; i < count; ++i) to[i] = std::uint16_t(low[i] | low[count + i] << 8);
    return joined;
}

} // namespace

std::vector<Subblock> subblocksOf(const InputFile& file, Progress& progress) {
    const Index position = Cursor(file, directoryField).length(8);
    if (position == 0) file.failCut();
    Cursor cursor = segmentAt(file, position, "ZISRAWDIRECTORY");
    const Index count = cursor.length(4);
    requireFewBlocks(file, double(count));
    cursor.skip(124);
    std::vector<Subblock> entries;
    while (std::ssize(entries) < count) {
        progress.check();
        const int scheme = entries.emplace_back(entryAt(file, cursor)).compression;
        if (scheme != Plain && scheme != Jpeg && scheme != JpegXr && scheme != Zstd && scheme != ZstdWithHeader)
            refuseMakersFormat(file, fmt::format("Zeiss CZI (compression {})", scheme).c_str());
    }
    if (entries.empty()) file.failDamaged(TR("io", "it holds no pixels"));
    dataOf(file, std::ranges::max(entries, {}, &Subblock::position));
    return entries;
}

std::string cziXmlOf(const InputFile& file) {
    const Index position = Cursor(file, metadataField).length(8);
    if (position == 0) return {};
    Cursor cursor = segmentAt(file, position, "ZISRAWMETADATA");
    const Index bytes = cursor.length(4);
    cursor.skip(252);
    const std::string xml = cursor.bytes(bytes);
    return xml.substr(0, xml.find('\0'));
}

std::vector<double> cziTimesOf(const InputFile& file) {
    const Index position = Cursor(file, attachmentsField).length(8);
    if (position == 0) return {};
    Cursor cursor = segmentAt(file, position, "ZISRAWATTDIR");
    Index left = cursor.length(4);
    for (cursor.skip(252); left > 0; --left) {
        const Index entry = cursor.position;
        if (cursor.bytes(128).substr(40, 6) != "CZTIMS") continue;
        Cursor stamps = segmentAt(file, Cursor(file, entry + 12).length(8), "ZISRAWATTACH");
        stamps.skip(260);
        std::vector<double> seconds;
        for (Index count = stamps.length(4); count > 0; --count) seconds.push_back(stamps.next<double>());
        return seconds;
    }
    return {};
}

StoredPlane planeOf(const InputFile& file, int pixelType) {
    using enum SampleType;
    const std::vector bgr{2, 1, 0};
    switch (pixelType) {
    case 0: return {Encoding::of(UInt8)};
    case 1: return {Encoding::of(UInt16)};
    case 2: return {Encoding::of(Float32)};
    case 3: return {Encoding::of(UInt8), 0, bgr};
    case 4: return {Encoding::of(UInt16), 0, bgr};
    case 8: return {Encoding::of(Float32), 0, bgr};
    case 9: return {Encoding::of(UInt8), 0, bgr, 4};
    case 12: return {Encoding::of(Int32)};
    case 13: return {Encoding::of(Float64)};
    default: file.failUnsupported(TR("io", "complex samples, or samples of this width"));
    }
}

void readSubblock(const InputFile& file, const Subblock& subblock, const Box& block, const View& part,
                  Progress& progress) {
    StoredPlane plane = planeOf(file, subblock.pixelType);
    const Range data = dataOf(file, subblock);
    if (subblock.compression == Plain) {
        if (data.size() < plane.bytesOf(block)) failSenseless(file);
        plane.offset = data.begin;
        readPlane(file, plane, block, part, progress);
    } else if (subblock.compression == Jpeg) {
        readImage(file, *jpegInput().open(gathered(file, {data}), {}, progress), block, part, progress);
    } else if (subblock.compression == JpegXr) {
        readJpegXr(file, file.bytes(data.begin, data.size()), block, part, progress);
    } else {
        const Tile samples = unpackedZstd(file, file.bytes(data.begin, data.size()),
                                          subblock.compression == ZstdWithHeader, plane.bytesOf(block));
        readPlane({file.path(), samples}, plane, block, part, progress);
    }
}

} // namespace reticle::io
