#include <charconv>
#include <utility>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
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
    std::optional<double> number(std::string_view key) const { return parseHeaderNumber(text(key)); }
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

/// ImageJ takes a printer's resolution for a scale in inches, and saves it as one.
bool isPrintersScale(const TiffTags& tags, const Description& description) {
    const auto inches = pixelLength(tags, TIFFTAG_XRESOLUTION);
    return canonicalUnit(description.text("unit")) == "inch" && inches && *inches <= 1 && 1 / *inches < 2540 &&
           std::abs(1 / *inches - std::round(1 / *inches)) < 0.02;
}

void calibrateSpace(const InputFile& file, const TiffTags& tags, const Description& description, Header& header) {
    if (isPrintersScale(tags, description)) {
        if (const auto y = pixelLength(tags, TIFFTAG_YRESOLUTION))
            header.offered = Calibration{{pixelLength(tags, TIFFTAG_XRESOLUTION), y}, "inch"}.in("um");
        return;
    }
    const std::string unit = description.text("unit");
    // Bio-Formats names no unit here, and states the pixel size as any TIFF does. It writes none that it does not know.
    if (unit.empty()) calibrateByResolution(tags, header);
    if (header.offered && tags.text(TIFFTAG_IMAGEDESCRIPTION).starts_with("ImageJ=\n")) {
        header.image.calibration.spacing = header.offered->spacing;
        header.image.calibration.unit = std::exchange(header.offered, std::nullopt)->unit;
    }
    if (header.image.calibration.hasSpacing() || header.offered) return;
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

    // Its origin is the pixel at which the coordinates are 0.
    Calibration& calibration = header.image.calibration;
    for (size_t axis = 0; axis < 3; ++axis)
        if (const auto pixel = description.number(std::array{"xorigin", "yorigin", "zorigin"}[axis]);
            pixel && *pixel != 0)
            calibration.origin[axis] = -*pixel * calibration.spacing[axis].value_or(1);
}

void calibrateTime(const Description& description, Calibration& calibration) {
    const auto unit = secondsPer(trimmed(description.text("tunit", "sec")));
    if (const double interval = description.number("finterval").value_or(0); interval > 0 && unit)
        calibration.frameSeconds = interval * *unit;
}

/// ImageJ maps unsigned samples through a function. Its signed 16 bits are the straight line that adds -32768.
void calibrateValues(const Description& description, TiffStack& stack) {
    Encoding& encoding = stack.encoding;
    const auto number = parseInteger(description.text("cf"));
    if (!number || encoding.number != Encoding::Number::Unsigned || encoding.bits > 16 || stack.header.image.rgb)
        return;
    std::array<double, 5> coefficients{};
    for (size_t i = 0; i < coefficients.size(); ++i)
        coefficients[i] = description.number('c' + std::to_string(i)).value_or(0);

    const bool clipsAtZero = description.text("zeroclip") == "true";
    if (*number == 0 && !clipsAtZero) {
        if (coefficients[1] != 0)
            std::tie(encoding.intercept, encoding.slope) = std::tie(coefficients[0], coefficients[1]);
    } else if (const auto curve = imageJCurve(*number, coefficients)) {
        // Under an inverting map, ImageJ counts optical density from the other end.
        const bool inverts = *number == 21 && stack.header.image.channel(0).isInverted();
        encoding.table = tableOf(encoding.bits, [&](double stored) {
            const double value = curve(inverts ? 255 - stored : stored);
            return clipsAtZero && value < 0 ? 0 : value;
        });
    }
    stack.header.image.indexed = stack.header.image.indexed && !encoding.scaled();
}

} // namespace

std::vector<std::string_view> imageJRoisIn(const TiffTags& tags) {
    std::vector<std::string_view> all = blocksOf(tags, overlayKind);
    // The selection may be one of the overlay's.
    for (const std::string_view selection : blocksOf(tags, selectionKind))
        if (std::ranges::count(all, selection) == 0) all.push_back(selection);
    return all;
}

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
    // To ImageJ, a gradual palette is a colour map over intensities.
    if (header.image.channel(0).isRamp()) header.image.indexed = false;
    calibrateSpace(file, tags, description, header);
    calibrateTime(description, header.image.calibration);
    header.holdsRegions = !imageJRoisIn(tags).empty();
    calibrateValues(description, stack);
    return stack;
}

} // namespace reticle::io
