#pragma once

#include "core/base/triple.h"
#include "filters/common/fast_math.h"

namespace reticle {

struct Vec3 {
    float x = 0, y = 0, z = 0;
};

RETICLE_SHARED Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
RETICLE_SHARED Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
RETICLE_SHARED Vec3 operator*(float s, Vec3 a) {
    return {s * a.x, s * a.y, s * a.z};
}
RETICLE_SHARED Vec3 operator*(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
RETICLE_SHARED float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
RETICLE_SHARED Vec3 grey(float level) {
    return {level, level, level};
}
RETICLE_SHARED float largestPart(Vec3 a) {
    return std::max(std::max(std::fabs(a.x), std::fabs(a.y)), std::fabs(a.z));
}
/// One that is far shorter than 10⁻⁶ stays short.
RETICLE_SHARED Vec3 normalised(Vec3 a) {
    return fast::inverseRoot(dot(a, a) + 1e-12f) * a;
}

inline Vec3 toVec3(const Triple& a) {
    return {float(a[0]), float(a[1]), float(a[2])};
}

} // namespace reticle
