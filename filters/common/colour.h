#pragma once

#include "core/base/triple.h"
#include "core/image/rgb.h"
#include "filters/common/fast_math.h"

namespace reticle {

RETICLE_SHARED float toSrgb(float linear) {
    const float clipped = fast::clip(linear), curved = 1.055f * fast::pow(clipped, 1 / 2.4f) - 0.055f;
    return clipped <= 0.0031308f ? 12.92f * clipped : fast::clip(curved);
}

inline float fromSrgb(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : fast::clip(fast::pow((encoded + 0.055f) / 1.055f, 2.4f));
}

} // namespace reticle
