#include "filters/raycast/transfer.h"

#include <fmt/format.h>

#include "filters/common/colour.h"
#include "filters/raycast/presets.h"

namespace reticle {
namespace {

constexpr Triple white{1, 1, 1};

double rounded(double share) {
    return std::round(1000 * share) / 1000;
}

Interval rangeOf(const SlotParameters& slot, Interval usual) {
    const Interval range{slot.low.value_or(usual.low), slot.high.value_or(usual.high)};
    if (range.width() > 0) return range;
    // The range is empty, so its automatic end is moved.
    const double width = usual.width() > 0 ? usual.width() : std::max(std::abs(range.low), 1.0);
    return slot.high ? Interval{range.high - width, range.high} : Interval{range.low, range.low + width};
}

/// Clear below the level that parts the specimen from its background, and dense well above it.
Curve opacityAround(double level) {
    return {{{rounded(0.6 * level), {0}},
             {rounded(level), {0.12}},
             {rounded(level + 0.3 * (1 - level)), {0.6}},
             {1, {0.9}}}};
}

Curve coloursOf(const Triple& tint, double level, RayMode mode) {
    // A projection is dimmed by its value already.
    if (isProjection(mode)) return {{{0, tint}}};
    // Shading needs some white to show in, above all in blue.
    const auto mixed = [&](double brightness, double whiteness) {
        Triple colour = brightness * ((1 - whiteness) * tint + whiteness * white);
        std::ranges::transform(colour, colour.begin(), rounded);
        return colour;
    };
    return {{{rounded(0.5 * level), mixed(0.5, 0.15)},
             {rounded(level + 0.2 * (1 - level)), mixed(0.76, 0.2)},
             {1, mixed(1, 0.5)}}};
}

} // namespace

Appearance Appearance::of(const SlotParameters& slot, RayMode mode, const Survey& survey, Interval usual,
                          const Triple& tint) {
    const Preset& preset = raycastPresets()[slot.preset];
    const double otsu = survey.histogram.otsuLevel();
    const double level =
        survey.range.width() > 0 ? std::clamp((otsu - survey.range.low) / survey.range.width(), 0.05, 0.7) : 0.5;
    return {.range = rangeOf(slot, preset.range.value_or(usual)),
            .colour = slot.colour.value_or(preset.colour.value_or(coloursOf(tint, level, mode))),
            .opacity = slot.opacity.value_or(preset.opacity.value_or(opacityAround(level))),
            .iso = slot.iso.value_or(preset.iso.value_or(otsu)),
            .density = slot.density};
}

Appearance Appearance::ofLabels(double opacity) {
    Appearance look{.range = {0, 255}, .opacity = {{{0.45, {0}}, {0.55, {opacity}}}}, .iso = 127.5};
    for (int hue = 0; hue < 256; ++hue) look.colour.points.push_back({hue / 256.0, colourOfHue(hue)});
    return look;
}

UploadedTable::UploadedTable(Device& device, const Appearance& look, RayMode mode, double thickness) {
    constexpr size_t count = TransferTable::steps + 1;
    // An opacity of 1 would be an infinite extinction.
    constexpr double mostExtinction = 8;
    std::vector<TransferTable::Entry> rows(count);
    std::vector<float> greatest(count * (TransferTable::levels + 1));
    for (size_t i = 0; i < count; ++i) {
        const double place = double(i) / TransferTable::steps;
        const Vec3 colour = toVec3(look.colour.at(place));
        const double extinction = -std::log1p(-std::min(look.opacity.at(place)[0], 1.0)) * look.density * thickness;
        if (mode == RayMode::PathTrace)
            rows[i] = {{fromSrgb(colour.x), fromSrgb(colour.y), fromSrgb(colour.z)},
                       float(std::min(extinction, mostExtinction))};
        else
            rows[i] = {colour, float(-std::expm1(-extinction))};
        greatest[i] = rows[i].opacity;
    }
    for (size_t level = 1; level <= TransferTable::levels; ++level) {
        const float* below = &greatest[(level - 1) * count];
        const size_t half = size_t(1) << (level - 1);
        for (size_t i = 0; i + 2 * half <= count; ++i)
            greatest[level * count + i] = std::max(below[i], below[i + half]);
    }
    entries = uploaded(device, std::move(rows));
    strongest = uploaded(device, std::move(greatest));
    table = {reinterpret_cast<const TransferTable::Entry*>(entries.data),
             reinterpret_cast<const float*>(strongest.data), float(look.range.low),
             float(std::min<double>(1 / look.range.width(), std::numeric_limits<float>::max()))};
}

} // namespace reticle
