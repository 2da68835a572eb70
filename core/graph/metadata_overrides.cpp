#include "core/graph/metadata_overrides.h"

#include <fmt/format.h>

#include <utility>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "core/operation/filter.h"
#include "core/source/rearranged.h"

namespace reticle {
namespace {

const std::vector<std::string> keys{"spacing_x", "spacing_y", "spacing_z", "unit",
                                    "interval",  "channels",  "planes",    "axes"};

[[noreturn]] void refuse(std::string_view key, std::string_view value, const Message& allowed) {
    throw UsageError(TR("core", "%1 cannot be “%2”. It takes %3, or auto."), key, value, allowed);
}

bool isPlausible(double step) {
    return step >= 1e-30 && step <= 1e30;
}

Length lengthFrom(std::string_view key, std::string_view value) {
    const auto quantity = parseQuantity(value);
    if (!quantity || !isPlausible(quantity->number) || !metresPer(quantity->unit))
        refuse(key, value, TR("core", "a length above 0, with a decimal point and its unit, such as 0.25um"));
    return {quantity->number, canonicalUnit(quantity->unit)};
}

std::string unitFrom(std::string_view key, std::string_view value) {
    if (!metresPer(value)) refuse(key, value, TR("core", "a unit of length, such as nm, um or mm"));
    return canonicalUnit(value);
}

double secondsFrom(std::string_view key, std::string_view value) {
    const auto quantity = parseQuantity(value);
    const auto unit = quantity ? secondsPer(quantity->unit.empty() ? "s" : quantity->unit) : std::nullopt;
    if (!unit || !isPlausible(quantity->number)) refuse(key, value, TR("core", "a time above 0, such as 2s or 40ms"));
    return quantity->number * *unit;
}

Index countFrom(std::string_view key, std::string_view value, Index most) {
    const auto count = parseInteger(value);
    if (!count || *count < 1 || *count > most) refuse(key, value, {TR("core", "a whole number from 1 to %1"), most});
    return *count;
}

std::array<Axis, 5> axesFrom(std::string_view key, std::string_view value) {
    const std::string letters = lowerCase(value);
    if (!std::ranges::is_permutation(letters, axisLetters))
        refuse(key, value, TR("core", "the letters x, y, z, c and t in some order, such as xytcz where z is time"));
    std::array<Axis, 5> axes{};
    std::ranges::transform(letters, axes.begin(), [](char letter) { return Axis(axisLetters.find(letter)); });
    return axes;
}

Calibration calibrated(Calibration calibration, const MetadataOverrides& overrides) {
    if (!overrides.unit.empty()) calibration.unit = overrides.unit;
    if (overrides.frameSeconds) calibration.frameSeconds = overrides.frameSeconds;
    bool first = true;
    for (size_t axis = 0; axis < 3; ++axis)
        if (const auto& length = overrides.spacing[axis]) {
            if (std::exchange(first, false)) {
                // Spacings in a unit that is not known cannot stand beside the corrected ones.
                if (!metresPer(calibration.unit)) calibration.spacing = {};
                calibration = calibration.in(length->unit);
                calibration.unit = length->unit;
            }
            const double spacing = length->value * (*metresPer(length->unit) / *metresPer(calibration.unit));
            // Along an axis that had no spacing, the origin has counted pixels.
            if (const double along = inTermsOf(calibration.directions, calibration.origin)[axis];
                !calibration.spacing[axis] && !calibration.patient)
                calibration.origin =
                    calibration.origin + along * (spacing / calibration.pitch[axis] - 1) * calibration.directions[axis];
            calibration.spacing[axis] = spacing;
            calibration.pitch[axis] = 1;
        }
    return calibration;
}

ReaderPointer corrected(ReaderPointer reader, const MetadataOverrides& overrides) {
    const Size size = overrides.hyperstackSize(reader->header().image.size);
    if (size != reader->header().image.size) reader = asHyperstack(reader, size);
    if (overrides.axes != allAxes) reader = withAxesRenamed(reader, overrides.axes);
    Header header = reader->header();
    header.image.calibration = calibrated(header.image.calibration, overrides);

    return withHeader(reader, std::move(header));
}

/// A file on the very voxels of the opened image, such as its mask, shares the correction of their spacing.
void shareSpacing(OtherFile& file, const ImageInfo& stated, const Source& corrected) {
    const ImageInfo& image = corrected.reader->header().image;
    if (!file.reader || image.size.spatial() != stated.size.spatial() ||
        image.calibration.toWorld() == stated.calibration.toWorld())
        return;
    const auto transform = transformBetween(describe({"", file.identity, file.reader}), stated);
    Header header = file.reader->header();
    Calibration& calibration = header.image.calibration;
    if (!transform || !Alignment{*transform}.isExact() || !calibration.hasSpacing()) return;
    calibration.frameSeconds = std::exchange(calibration, calibrationOf(*transform, image.calibration)).frameSeconds;
    file.reader = withHeader(file.reader, std::move(header));
    file.identity += " as " + corrected.identity;
}

} // namespace

void MetadataOverrides::set(std::string_view key, std::string_view value) {
    const auto index = size_t(std::ranges::find(keys, key) - keys.begin());
    if (index == keys.size())
        throw UsageError(TR("core", "The input has no setting “%1”. %2"), key, suggestion(key, keys));
    value = trimmed(value);
    const bool made = lowerCase(value) != "auto";
    if (index < spacing.size()) spacing[index] = made ? std::optional(lengthFrom(key, value)) : std::nullopt;
    if (key == "unit") unit = made ? unitFrom(key, value) : "";
    if (key == "interval") frameSeconds = made ? std::optional(secondsFrom(key, value)) : std::nullopt;
    if (key == "channels") channels = made ? countFrom(key, value, limits::channels) : 1;
    if (key == "planes") planes = made ? countFrom(key, value, limits::axisLength) : 0;
    if (key == "axes") axes = made ? axesFrom(key, value) : allAxes;
}

std::vector<std::pair<std::string, std::string>> MetadataOverrides::entries() const {
    std::vector<std::pair<std::string, std::string>> entries;
    for (size_t axis = 0; axis < spacing.size(); ++axis)
        if (spacing[axis])
            entries.emplace_back(keys[axis], fmt::format("{}{}", spacing[axis]->value, spacing[axis]->unit));
    if (!unit.empty()) entries.emplace_back("unit", unit);
    if (frameSeconds) entries.emplace_back("interval", fmt::format("{}s", *frameSeconds));
    if (channels != 1) entries.emplace_back("channels", std::to_string(channels));
    if (planes != 0) entries.emplace_back("planes", std::to_string(planes));
    if (axes != allAxes) {
        std::string& letters = entries.emplace_back("axes", "").second;
        for (const Axis axis : axes) letters += letterOf(axis);
    }
    return entries;
}

bool MetadataOverrides::suits(const Size& stored) const {
    return (channels == 1 || stored.c == 1) && (planes == 0 || stored.t == 1) &&
           stored.z % (channels * std::max<Index>(planes, 1)) == 0;
}

Size MetadataOverrides::hyperstackSize(const Size& stored) const {
    if (!suits(stored))
        throw UsageError(TR("core",
                            "The graph takes the planes in sets of %1, as channels or time points, which does not suit "
                            "an image of %2. Change or withdraw that correction."),
                         channels * std::max<Index>(planes, 1), shapeText(stored));
    const Index z = planes > 0 ? planes : stored.z / channels;
    return {stored.x, stored.y, z, stored.c * channels, stored.t * (stored.z / channels / z)};
}

Source MetadataOverrides::appliedTo(Source source) const {
    if (*this == MetadataOverrides()) return source;
    const ImageInfo stated = describe(source);
    source.reader = corrected(source.reader, *this);
    if (const Index count = source.reader->header().image.size.c; count > limits::channels)
        throw UsageError(TR("core", "The corrected axes make %1 channels, and the limit is %2."), count,
                         limits::channels);
    for (const auto& [key, value] : entries()) source.identity += fmt::format(" {}={}", key, value);
    for (auto& [name, file] : source.others) shareSpacing(file, stated, source);
    return source;
}

std::optional<Message> MetadataOverrides::overruling(const Source& source) const {
    const Calibration& stated = source.reader->header().image.calibration;
    const Calibration used = calibrated(stated, *this);
    if (!source.reader->header().graph.empty() && (channels != 1 || planes != 0 || axes != allAxes))
        return Message(TR("core",
                          "%1 was saved by Reticle, and the graph corrects its axes all the same. Withdraw the "
                          "correction if they are right."),
                       source.name);
    for (size_t axis = 0; axis < 3; ++axis)
        if (stated.spacing[axis] && !used.spacing[axis])
            return Message(TR("core",
                              "The spacing that %1 states has no unit, so it is dropped beside the corrected one. Give "
                              "its unit too."),
                           source.name);
    const auto from = metresPer(stated.unit), to = metresPer(used.unit);
    for (size_t axis = 0; axis < 3 && from && to; ++axis)
        if (stated.spacing[axis] && std::abs(*stated.spacing[axis] * *from / (*used.spacing[axis] * *to) - 1) > 1e-4)
            return Message(TR("core", "%1 states a spacing of %2 %3 along %4, which the graph corrects to %5 %6."),
                           source.name, *stated.spacing[axis], symbolOf(stated.unit), axisLetters.substr(axis, 1),
                           *used.spacing[axis], symbolOf(used.unit));
    return std::nullopt;
}

} // namespace reticle
