// Zeiss LSM: a page for each plane, with the channels as samples, and the axes and the scale in one private tag.

#include <cmath>
#include <cstring>

#include "io/common/unread_formats.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

/// Where the tag's fields begin.
enum Field : size_t {
    Sizes = 8,
    VoxelMetres = 40,
    ScanType = 88,
    ChannelBlock = 108,
    IntervalSeconds = 112,
    Positions = 264,
    Tiles = 268
};

template <class T>
T fieldOf(std::string_view bytes, size_t offset) {
    T value{};
    if (offset + sizeof value <= bytes.size()) std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

/// The block states where its colours and its names lie. Each name follows its length.
void describeChannels(const InputFile& file, Index offset, ImageInfo& image) {
    const auto [bytes, colours, names, coloursAt, namesAt] = file.valueAt<std::array<std::uint32_t, 5>>(offset);
    if (colours != image.size.c || names != image.size.c) return;
    const std::string block = file.bytes(offset, bytes);
    image.channels.resize(names);
    size_t name = namesAt;
    for (size_t c = 0; c < names && name + 4 <= block.size(); ++c) {
        if (const auto colour = fieldOf<Rgb>(block, coloursAt + 4 * c); colour != Rgb{})
            image.channels[c].colours = {{}, colour};
        const std::string text = block.substr(name + 4, fieldOf<std::uint32_t>(block, name));
        image.channels[c].name = text.substr(0, text.find('\0'));
        name += 4 + text.size();
    }
}

/// Offsets have 32 bits, and begin again at 0 after each 4 GiB.
void unwrapOffsets(const InputFile& file, std::vector<TiffPage>& pages) {
    Index before = 0;
    for (TiffPage& page : pages) {
        const auto strips = entryOf(file, page.directory, TIFFTAG_STRIPOFFSETS),
                   scheme = entryOf(file, page.directory, TIFFTAG_COMPRESSION);
        if (!strips || (scheme && file.valueAt<std::uint16_t>(scheme->offset) != COMPRESSION_NONE))
            refuseMakersFormat(file, "Zeiss LSM (compressed, past 4 GiB)");
        const auto first = file.valueAt<std::uint32_t>(strips->offset),
                   last = file.valueAt<std::uint32_t>(strips->offset + 4 * (strips->count - 1));
        if (Index(std::uint32_t(last - first)) * strips->count != page.shape.bytes() * (strips->count - 1))
            refuseMakersFormat(file, "Zeiss LSM (channels apart, past 4 GiB)");
        page.rawOffset = before += std::uint32_t(first - before);
        file.require(before, page.shape.bytes());
    }
}

} // namespace

std::vector<std::vector<TiffPage>> lsmFieldsOf(const InputFile& file, const TiffTags& tags,
                                               std::vector<TiffPage> pages) {
    if (file.size() >> 32 != 0) unwrapOffsets(file, pages);
    const auto countAt = [&](Field field) {
        return std::max<Index>(fieldOf<std::int32_t>(tags.bytes(lsmTag), field), 1);
    };
    const Index fields = countAt(Positions) * countAt(Tiles), each = std::ssize(pages) / fields;
    if (each * fields != std::ssize(pages)) return {pages};
    std::vector<std::vector<TiffPage>> sets;
    for (auto first = pages.begin(); first != pages.end(); first += each) sets.emplace_back(first, first + each);
    return sets;
}

void applyLsmTag(const InputFile& file, const TiffTags& tags, TiffStack& stack) {
    const std::string_view info = tags.bytes(lsmTag);
    const auto [x, y, z, c, t] = fieldOf<std::array<std::int32_t, 5>>(info, Sizes);
    const int scan = fieldOf<std::uint16_t>(info, ScanType);
    ImageInfo& image = stack.header.image;
    // The other scans are of lines and points.
    if ((scan != 0 && scan != 3 && scan != 6) || x != image.size.x || y != image.size.y || c != image.size.c || z < 1 ||
        Index(z) * t != image.size.z || tags.bigEndian)
        refuseMakersFormat(file, "Zeiss LSM (line scan)");

    stack.header.format = "Zeiss LSM";
    stack.header.offered.reset();
    stack.arrange(1, z, t);
    // Fluorescence channels claim to be red, green and blue.
    image = {image.size};
    for (size_t axis = 0; axis < (z > 1 ? 3 : 2); ++axis)
        setSpacing(file.path(), stack.header, axis, 1e6 * fieldOf<double>(info, VoxelMetres + 8 * axis), "um");
    if (const auto seconds = fieldOf<double>(info, IntervalSeconds); t > 1 && std::isnormal(seconds) && seconds > 0)
        image.calibration.frameSeconds = seconds;
    if (const auto offset = fieldOf<std::uint32_t>(info, ChannelBlock); offset != 0)
        describeChannels(file, offset, image);
}

} // namespace reticle::io
