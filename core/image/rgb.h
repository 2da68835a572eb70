#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/base/portable.h"
#include "core/base/triple.h"

namespace reticle {

using Rgb = std::array<std::uint8_t, 3>;

/// Such as `#ff8000`.
std::string hexOf(const Rgb& colour);
std::optional<Rgb> parseHex(std::string_view text);

/// A label's automatic colour is one of 255 hues, from 1. The step is near the golden ratio, which keeps those of
/// neighbouring numbers far apart.
RETICLE_SHARED std::uint8_t hueOf(std::int64_t label) {
    return std::uint8_t(1 + std::uint64_t(label) % 255 * 157 % 255);
}

/// Red, green and blue from 0 to 1.
inline Triple colourOfHue(int hue) {
    const auto part = [hue](double turn) { return 0.62 + 0.38 * std::cos(6.283185307 * (hue / 255.0 - turn)); };
    return {part(0), part(1 / 3.0), part(2 / 3.0)};
}

} // namespace reticle
