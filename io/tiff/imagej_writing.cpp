#include <fmt/format.h>

#include <utility>

#include "core/base/text.h"
#include "io/common/spacing.h"
#include "io/regions/region_files.h"
#include "io/tiff/imagej_blocks.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

/// As a value among Java's properties.
std::string escaped(std::string_view text) {
    const std::string utf16 = recoded(text, "UTF-8", "UTF-16BE");
    std::string value;
    for (size_t i = 0; i < utf16.size(); i += 2) {
        const int code = static_cast<unsigned char>(utf16[i]) << 8 | static_cast<unsigned char>(utf16[i + 1]);
        value += code < 128 && std::isalnum(code) ? std::string(1, char(code)) : fmt::format("\\u{:04X}", code);
    }
    return value;
}

/// The closest fraction of 32-bit numbers, by continued fractions.
TiffField fractionField(double value) {
    constexpr double most = std::numeric_limits<std::int32_t>::max();
    std::array<double, 2> before{0, 1}, best{1, 0};
    double rest = value;
    while (std::isfinite(rest)) {
        const std::array next{std::floor(rest) * best[0] + before[0], std::floor(rest) * best[1] + before[1]};
        if (next[0] > most || next[1] > most) break;
        before = std::exchange(best, next);
        rest = 1 / (rest - std::floor(rest));
    }
    return TiffField::of<std::uint32_t>(TIFF_RATIONAL, {std::uint32_t(best[0]), std::uint32_t(best[1])});
}

std::string addCalibration(const Calibration& calibration, TiffTags& tags) {
    std::string lines;
    if (calibration.frameSeconds) lines += fmt::format("finterval={}\n", *calibration.frameSeconds);
    const Triple spacing = calibration.proportions();
    const auto fitsFraction = [](double length) { return length > 1e-9 && length < 1e9; };
    if (calibration.spacing == Calibration().spacing || !fitsFraction(spacing[0]) || !fitsFraction(spacing[1]))
        return lines;

    tags.fields[TIFFTAG_XRESOLUTION] = fractionField(1 / spacing[0]);
    tags.fields[TIFFTAG_YRESOLUTION] = fractionField(1 / spacing[1]);
    tags.fields[TIFFTAG_RESOLUTIONUNIT] = TiffField::ofShort(RESUNIT_NONE);
    if (calibration.spacing[2]) lines += fmt::format("spacing={}\n", spacing[2]);
    const Triple origin = originAlongAxes(calibration);
    for (size_t axis = 0; axis < 3; ++axis)
        if (origin[axis] != 0)
            lines += fmt::format("{}origin={}\n", axisLetters[axis],
                                 -origin[axis] / calibration.spacing[axis].value_or(calibration.pitch[axis]));
    return lines + fmt::format("unit={}\n", calibration.unit.empty() ? "pixel" : escaped(calibration.unit));
}

/// The content of ImageJ's private tags: pairs of a kind and a count, and the blocks. The first block lists the kinds.
struct Blocks {
    std::vector<std::uint32_t> kinds{blocksMagic};
    std::vector<std::string> blocks{""};
};

void addChannelBlocks(const ImageInfo& image, Blocks& all) {
    const Size& size = image.size;
    auto& [kinds, blocks] = all;

    // ImageJ wants a label for every plane, or none.
    const Index planes = size.c * size.z * size.t;
    if (planes <= 1 << 16 && std::ranges::any_of(image.channels, [](const Channel& c) { return !c.name.empty(); })) {
        kinds.insert(kinds.end(), {labelsKind, std::uint32_t(planes)});
        for (Index plane = 0; plane < planes; ++plane)
            blocks.push_back(recoded(image.channel(plane % size.c).name, "UTF-8", "UTF-16LE"));
    }
    if (size.c > 1 && std::ranges::any_of(image.channels, [](const Channel& c) { return !c.colours.empty(); })) {
        kinds.insert(kinds.end(), {lutsKind, std::uint32_t(size.c)});
        for (Index c = 0; c < size.c; ++c) {
            std::vector<Rgb> colours = image.channel(c).colours;
            if (colours.empty()) colours = {{0, 0, 0}, {255, 255, 255}};
            colours = fullColourMap(colours, image.indexed && c == 0);
            std::string& lut = blocks.emplace_back(lutBytes, '\0');
            for (size_t i = 0; i < lutBytes; ++i) lut[i] = char(colours[i % 256][i / 256]);
        }
    }
}

void addOverlay(std::span<const Region> regions, const Size& size, Blocks& all) {
    const std::vector<Region> single = planeByPlane(regions, size);
    if (!single.empty()) all.kinds.insert(all.kinds.end(), {overlayKind, std::uint32_t(single.size())});
    for (const Region& region : single) all.blocks.push_back(imageJRoi(region, size));
}

void addBlocks(Blocks all, TiffTags& tags) {
    auto& [kinds, blocks] = all;
    if (blocks.size() == 1) return;

    blocks[0] = TiffField::of(TIFF_LONG, kinds).bytes;
    std::vector<std::uint32_t> counts;
    TiffField data{TIFF_BYTE};
    for (const std::string& block : blocks) {
        counts.push_back(block.size());
        data.bytes += block;
    }
    tags.fields[imageJCountsTag] = TiffField::of(TIFF_LONG, counts);
    tags.fields[imageJDataTag] = std::move(data);
}

} // namespace

TiffTags imageJTags(const WriteRequest& request, Index samples) {
    const ImageInfo& image = request.image;
    const Size& size = image.size;
    const Index channels = size.c / samples;
    TiffTags tags;
    std::string description = fmt::format("ImageJ=1.11a\nimages={}\n", channels * size.z * size.t);
    for (const auto& [key, count] : {std::pair{"channels", channels}, {"slices", size.z}, {"frames", size.t}})
        if (count > 1) description += fmt::format("{}={}\n", key, count);
    description += "hyperstack=true\n";
    constexpr Index mostComposed = 7;
    if (channels > 1) description += channels <= mostComposed ? "mode=composite\n" : "mode=grayscale\n";
    description += addCalibration(image.calibration, tags);
    tags.fields[TIFFTAG_IMAGEDESCRIPTION] = TiffField::ofText(description);

    Blocks blocks;
    if (samples == 1) addChannelBlocks(image, blocks);
    if (request.regions) addOverlay(*request.regions, size, blocks);
    addBlocks(std::move(blocks), tags);
    if (const Channel only = image.channel(0); size.c == 1 && !only.colours.empty())
        tags.fields[TIFFTAG_COLORMAP] = colourMapField(fullColourMap(only.colours, image.indexed));
    return tags;
}

} // namespace reticle::io
