#pragma once

#include <numbers>

#include "filters/raycast/vec3.h"

namespace reticle {

/// The random numbers of one sample of one pixel, from O'Neill's PCG.
class Random {
public:
    RETICLE_SHARED Random(int x, int y, int sample, std::uint32_t seed)
        : state_(mixed(mixed(std::uint64_t(x) << 32 | std::uint32_t(y)) + (std::uint64_t(sample) << 32 | seed))) {}

    /// Above 0 and below 1.
    RETICLE_SHARED float uniform() {
        state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
        const auto bits = std::uint32_t((state_ ^ state_ >> 22) >> (22 + (state_ >> 61)));
        return (float(bits >> 9) + 0.5f) * 0x1p-23f;
    }

    RETICLE_SHARED float exponential() { return std::max(-fast::log(uniform()), 0.f); }

    /// A place in the xy plane at this distance from 0.
    RETICLE_SHARED Vec3 onCircle(float radius) {
        const float angle = 2 * std::numbers::pi_v<float> * uniform();
        return {radius * fast::cos(angle), radius * fast::sin(angle), 0};
    }

    RETICLE_SHARED Vec3 inDisc() { return onCircle(std::sqrt(uniform())); }

    /// A direction whose z is this.
    RETICLE_SHARED Vec3 onCone(float cosine) {
        return onCircle(std::sqrt(std::max(1 - cosine * cosine, 0.f))) + Vec3{0, 0, cosine};
    }

private:
    /// The finaliser of SplitMix64.
    RETICLE_SHARED static std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
        return bits ^ bits >> 31;
    }

    std::uint64_t state_;
};

/// `local`, in a frame whose z is the unit vector `axis` (Duff and others 2017).
RETICLE_SHARED Vec3 about(Vec3 axis, Vec3 local) {
    const float sign = axis.z < 0 ? -1.f : 1.f, a = -1 / (sign + axis.z), b = axis.x * axis.y * a;
    return local.x * Vec3{1 + sign * axis.x * axis.x * a, sign * b, -sign * axis.x} +
           local.y * Vec3{b, sign + axis.y * axis.y * a, -axis.y} + local.z * axis;
}

} // namespace reticle
