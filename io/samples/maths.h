#pragma once

#include <Imath/ImathVec.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

// What the samples are drawn with. The standard library's distributions differ between its makers, so none is used.

namespace reticle::io {

using Vector = Imath::V3f;

/// SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t value = state_ += 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }
    float between(float low, float high) { return low + (high - low) * float(bits() >> 40) * 0x1p-24F; }
    Vector within(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

    /// Close to a standard normal variable: the sum of four uniform ones.
    float normal() {
        const auto parts = std::bit_cast<std::array<std::int16_t, 4>>(bits());
        return float(parts[0] + parts[1] + parts[2] + parts[3]) * (std::sqrt(3.0F) / 65536);
    }

private:
    std::uint64_t state_;
};

/// What a camera makes of so many photons, with their noise and its own.
inline std::uint16_t cameraCounts(float photons, Random& random) {
    constexpr float darkLevel = 100, gain = 6, readVariance = 4;
    return std::uint16_t(darkLevel +
                         gain * std::max(0.0F, photons + std::sqrt(photons + readVariance) * random.normal()));
}

inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

/// From 0 at `zero` to 1 at `one`, without corners.
inline float ramp(float zero, float one, float value) {
    const float share = std::clamp((value - zero) / (one - zero), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

inline float lengthOf(const Vector& vector) {
    return std::sqrt(vector.length2());
}

/// Smooth blotches from -1 to 1, about one unit across.
class Blotches {
public:
    explicit Blotches(std::uint64_t seed) : lattice_(period * period * period) {
        Random random(seed);
        for (float& value : lattice_) value = random.between(-1, 1);
    }

    float operator()(const Vector& point) const {
        const auto cellOf = [](float value) { return int(value) - (value < 0); };
        const int x = cellOf(point.x), y = cellOf(point.y), z = cellOf(point.z);
        const Vector share(ramp(0, 1, point.x - x), ramp(0, 1, point.y - y), ramp(0, 1, point.z - z));
        const auto row = [&](int y, int z) { return mix(at(x, y, z), at(x + 1, y, z), share.x); };
        const auto plane = [&](int z) { return mix(row(y, z), row(y + 1, z), share.y); };
        return mix(plane(z), plane(z + 1), share.z);
    }

private:
    static constexpr unsigned period = 32;

    float at(unsigned x, unsigned y, unsigned z) const {
        return lattice_[x % period + period * (y % period + period * (z % period))];
    }

    std::vector<float> lattice_;
};

} // namespace reticle::io
