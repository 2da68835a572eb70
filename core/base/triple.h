#pragma once

#include <array>
#include <cmath>

namespace reticle {

using Triple = std::array<double, 3>;

constexpr Triple operator+(const Triple& a, const Triple& b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

constexpr Triple operator*(double factor, const Triple& a) {
    return {factor * a[0], factor * a[1], factor * a[2]};
}

constexpr Triple operator-(const Triple& a, const Triple& b) {
    return a + -1 * b;
}

constexpr double dot(const Triple& a, const Triple& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

constexpr Triple cross(const Triple& a, const Triple& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

inline double norm(const Triple& a) {
    return std::hypot(a[0], a[1], a[2]);
}

} // namespace reticle
