#pragma once

#include "core/base/triple.h"
#include "filters/common/fast_math.h"

namespace reticle {

RETICLE_SHARED float toSrgb(float linear) {
    const float clipped = fast::clip(linear), curved = 1.055f * fast::pow(clipped, 1 / 2.4f) - 0.055f;
    return clipped <= 0.0031308f ? 12.92f * clipped : fast::clip(curved);
}

inline float fromSrgb(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : fast::clip(fast::pow((encoded + 0.055f) / 1.055f, 2.4f));
}

/// One of 255 hues, from 1. The step is near the golden ratio, which keeps those of neighbouring numbers far apart.
RETICLE_SHARED std::uint8_t hueOf(std::int64_t label) {
    return std::uint8_t(1 + std::uint64_t(label) % 255 * 157 % 255);
}

inline Triple colourOfHue(int hue) {
    const auto part = [hue](double turn) { return 0.62 + 0.38 * std::cos(6.283185307 * (hue / 255.0 - turn)); };
    return {part(0), part(1 / 3.0), part(2 / 3.0)};
}

} // namespace reticle
