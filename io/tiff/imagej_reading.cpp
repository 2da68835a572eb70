#include <charconv>

#include "core/limits.h"
#include "core/text.h"
#include "core/units.h"
#include "io/tiff/imagej_blocks.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

/// Java's properties are Latin-1, with \uXXXX for other characters. Scripts that imitate ImageJ write UTF-8.
std::string unescaped(std::string_view value) {
    if (value.find('\\') == std::string_view::npos && recoded(value, "UTF-8", "UTF-8") == value)
        return std::string(value);
    std::string utf16;
    while (!value.empty()) {
        unsigned code = static_cast<unsigned char>(value[0]);
        size_t length = 1;
        if (value.starts_with("\\u") && value.size() >= 6) {
            length = std::from_chars(value.data() + 2, value.data() + 6, code, 16).ptr - value.data();
        } else if (value.starts_with('\\') && value.size() >= 2) {
            code = static_cast<unsigned char>(value[1]);
            length = 2;
        }
        utf16 += {char(code >> 8), char(code)};
        value.remove_prefix(length);
    }
    return recoded(utf16, "UTF-16BE", "UTF-8");
}

/// The lines of `key=value` in the first page's description.
class Description {
public:
    explicit Description(const TiffTags& tags) {
        for (std::string_view line : split(tags.text(TIFFTAG_IMAGEDESCRIPTION), '\n'))
            if (const size_t equals = line.find('='); equals != std::string_view::npos)
                values_[line.substr(0, equals)] = line.substr(equals + 1);
    }

    std::string text(std::string_view key, const std::string& otherwise = {}) const {
        return values_.contains(key) ? unescaped(values_.at(key)) : otherwise;
    }
    std::optional<double> number(std::string_view key) const { return parseNumber(text(key)); }
    Index count(std::string_view key, Index otherwise = 1) const {
        return Index(std::clamp<double>(number(key).value_or(double(otherwise)), 1, limits::axisLength));
    }

private:
    std::map<std::string_view, std::string_view> values_;
};

/// The private tags hold a list of kinds and counts, and then that many blocks of each kind.
std::vector<std::string_view> blocksOf(const TiffTags& tags, std::uint32_t kind) {
    std::vector<std::string_view> blocks;
    std::string_view data = tags.bytes(imageJDataTag);
    for (size_t length : tags.values<std::uint32_t>(imageJCountsTag, TIFF_LONG)) {
        if (length > data.size()) return {};
        blocks.push_back(data.substr(0, length));
        data.remove_prefix(length);
    }
    const auto word = [&](size_t index) {
        std::uint32_t value = 0;
        std::memcpy(&value, &blocks[0][4 * index], sizeof value);
        if (tags.bigEndian) TIFFSwabLong(&value);
        return value;
    };
    if (blocks.empty() || blocks[0].size() < 4 || word(0) != blocksMagic) return {};
    for (size_t at = 1, first = 1; 4 * (at + 2) <= blocks[0].size(); first += word(at + 1), at += 2)
        if (word(at) == kind && first + word(at + 1) <= blocks.size())
            return {blocks.begin() + Index(first), blocks.begin() + Index(first + word(at + 1))};
    return {};
}

void describeChannels(const TiffTags& tags, ImageInfo& image) {
    const size_t count = image.size.c;
    const auto luts = blocksOf(tags, lutsKind), labels = blocksOf(tags, labelsKind);
    image.channels.resize(count);
    for (size_t c = 0; c < count; ++c) {
        Channel& channel = image.channels[c];
        if (c < luts.size() && luts[c].size() == lutBytes) {
            channel.colours.resize(256);
            for (size_t i = 0; i < lutBytes; ++i) channel.colours[i % 256][i / 256] = luts[c][i];
        }
        // Labels belong to planes, so one names a channel only if all its planes share it.
        bool shared = c < labels.size();
        for (size_t plane = c; plane < labels.size(); plane += count) shared = shared && labels[plane] == labels[c];
        if (!shared) continue;
        const std::string label = recoded(labels[c], tags.bigEndian ? "UTF-16BE" : "UTF-16LE", "UTF-8");
        channel.name = label.substr(0, label.find('\n'));
    }
}

void calibrate(const InputFile& file, const TiffTags& tags, const Description& description, Header& header) {
    const std::string unit = description.text("unit");
    const auto unitOf = [&](std::string_view key) {
        const std::string name = description.text(key, unit);
        return name == "pixel" || name == "pixels" ? std::string() : canonicalUnit(trimmed(name));
    };
    std::array spacing{pixelLength(tags, TIFFTAG_XRESOLUTION), pixelLength(tags, TIFFTAG_YRESOLUTION),
                       description.number("spacing")};
    const bool uncalibrated = unitOf("unit").empty() && spacing[0].value_or(1) == 1 && spacing[1].value_or(1) == 1;
    if (unit.empty() || (uncalibrated && spacing[2].value_or(1) == 1)) spacing[0] = spacing[1] = std::nullopt;
    // ImageJ leaves out a spacing of 1.
    if (spacing[0] && !spacing[2] && header.image.size.z > 1) spacing[2] = 1;
    for (size_t axis = 0; axis < 3; ++axis)
        if (spacing[axis])
            setSpacing(file.path(), header, axis, std::abs(*spacing[axis]),
                       unitOf(std::array{"unit", "yunit", "zunit"}[axis]));

    static const std::map<std::string, double> seconds{{"sec", 1},     {"s", 1},     {"seconds", 1}, {"ms", 1e-3},
                                                       {"msec", 1e-3}, {"us", 1e-6}, {"µs", 1e-6},   {"min", 60},
                                                       {"h", 3600},    {"hr", 3600}, {"hour", 3600}};
    const auto timeUnit = seconds.find(description.text("tunit", "sec"));
    if (const double interval = description.number("finterval").value_or(0); interval > 0 && timeUnit != seconds.end())
        header.image.calibration.frameSeconds = interval * timeUnit->second;
}

/// ImageJ maps unsigned samples through a function. Its signed 16 bits are the straight line that adds -32768.
void calibrateValues(const InputFile& file, const Description& description, TiffStack& stack) {
    Encoding& encoding = stack.encoding;
    const auto function = description.number("cf"), intercept = description.number("c0");
    if (!function || encoding.number != Encoding::Number::Unsigned || encoding.bits > 16 || stack.header.image.rgb)
        return;
    if (const double slope = description.number("c1").value_or(0); *function == 0 && intercept && slope != 0) {
        encoding.slope = slope;
        encoding.intercept = *intercept;
        stack.header.image.indexed = stack.header.image.indexed && !encoding.scaled();
    } else {
        stack.header.warnings.emplace_back(
            TR("io", "%1 calibrates its values with a curve. The values are as stored, without it."), file.path());
    }
}

/// Past 4 GB, only the first plane has a directory, and the others follow it.
void addPlanesWithoutPages(const InputFile& file, Index count, std::vector<TiffPage>& pages) {
    const TiffPage first = pages.front();
    if (pages.size() > 1 || !first.rawOffset || count > (file.size() - *first.rawOffset) / first.shape.bytes())
        file.failCut();
    file.requireMemory(count * Index(sizeof first));
    pages.resize(count, first);
    for (Index i = 0; i < count; ++i) *pages[i].rawOffset += i * first.shape.bytes();
}

} // namespace

bool isImageJ(const TiffTags& tags) {
    const std::string_view description = tags.text(TIFFTAG_IMAGEDESCRIPTION);
    return description.starts_with("ImageJ=") || description.starts_with("SCIFIO=");
}

TiffStack imageJStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages) {
    const Description description(tags);
    std::vector<TiffPage> planes = pages;
    const Index found = std::ssize(planes), samples = planes.front().shape.samples;
    Index channels = description.count("channels"), images = description.count("images", found);
    const Index depth = description.count("slices"), frames = description.count("frames");
    // Bio-Formats counts the samples of a colour page as channels.
    if (samples > 1 && channels == samples && depth * frames == found) {
        channels = 1;
        images = found;
    }
    if (images > found) addPlanesWithoutPages(file, images, planes);
    planes.resize(images);

    TiffStack stack(file, tags, std::move(planes), "ImageJ TIFF");
    Header& header = stack.header;
    warnOfPagesLeftOut(file, std::ssize(pages) - std::min(images, found), header);
    if (images % channels == 0 && images / channels == depth * frames)
        stack.arrange(channels, depth, frames);
    else if (channels > 1 || depth > 1 || frames > 1)
        header.warnings.emplace_back(TR("io", "The axes that %1 states do not fit its pages, which were taken as z."),
                                     file.path());
    file.checkedBytes(header.image.size, stack.encoding.type());
    if (samples == 1) describeChannels(tags, header.image);
    calibrate(file, tags, description, header);
    calibrateValues(file, description, stack);
    return stack;
}

} // namespace reticle::io
