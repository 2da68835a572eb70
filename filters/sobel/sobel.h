#pragma once

#include "core/image/tile.h"

namespace reticle {

struct Module;

enum class SobelOutput { Magnitude, X, Y, Z };

struct SobelTask {
    View input, output;
    SobelOutput result = SobelOutput::Magnitude;
    int dims = 2;
    double gain = 1;
};

/// The length of a vector, with no overflow or underflow in the squares.
template <class Real>
RETICLE_SHARED Real magnitudeOf(Real x, Real y, Real z) {
    const Real rough = std::fabs(x) + std::fabs(y) + std::fabs(z);
    const bool huge = rough > Real(0x1p50), tiny = rough < Real(0x1p-40);
    const Real scale = huge   ? Real(0x1p-80)
                       : tiny ? Real(0x1p90)
                              : 1,
               back = huge   ? Real(0x1p80)
                      : tiny ? Real(0x1p-90)
                             : 1;
    x *= scale, y *= scale, z *= scale;
    return back * std::sqrt(x * x + y * y + z * z);
}

/// `at(dx, dy, dz)` gives the window. Differences come before sums, so a large offset costs no precision.
template <int Dims, class Real, class At>
RETICLE_SHARED float sobelAt(const At& at, SobelOutput result, Real gain) {
    const auto smooth = [](const auto& term) { return term(-1) + term(1) + 2 * term(0); };
    const auto inPlanes = [&](const auto& term) {
        if constexpr (Dims == 2)
            return term(0);
        else
            return smooth(term);
    };
    const Real x = inPlanes([&](int k) { return smooth([&](int j) { return at(1, j, k) - at(-1, j, k); }); });
    const Real y = inPlanes([&](int k) { return smooth([&](int i) { return at(i, 1, k) - at(i, -1, k); }); });
    Real z = 0;
    if constexpr (Dims == 3)
        z = smooth([&](int j) { return smooth([&](int i) { return at(i, j, 1) - at(i, j, -1); }); });
    const Real slope = result == SobelOutput::X   ? x
                       : result == SobelOutput::Y ? y
                                                  : z,
               magnitude = magnitudeOf(x, y, z);
    return float(gain * (result == SobelOutput::Magnitude ? magnitude : slope));
}

Module sobelModule();

} // namespace reticle
