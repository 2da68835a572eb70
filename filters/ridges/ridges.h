#pragma once

#include "core/base/order_key.h"
#include "filters/common/items.h"

namespace reticle {

struct Module;

/// How much a blurred image looks like a line at each voxel, from the eigenvalues of its Hessian.
struct RidgeTask {
    enum class Measure { Frangi, Sato, Norm } measure;
    View input, output;         ///< Both float32.
    std::array<float, 3> sigma; ///< In voxels; 0 along z for planes.
    float sign;                 ///< -1 for bright lines.
    float contrast;             ///< Frangi's c.

    Box domain() const { return output.box; }
    double cost() const { return 300; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const float> in(input);
        const int depth = sigma[2] > 0;
        const auto at = [&](int i, int j, int k) { return in.nearest(x + i, y + j, z + k * depth); };
        const auto along = [&](int i, int j, int k) {
            return at(i, j, k) - at(0, 0, 0) + (at(-i, -j, -k) - at(0, 0, 0));
        };
        const float xx = sign * sigma[0] * sigma[0] * along(1, 0, 0), yy = sign * sigma[1] * sigma[1] * along(0, 1, 0),
                    zz = sign * sigma[2] * sigma[2] * along(0, 0, 1),
                    xy = sign * sigma[0] * sigma[1] * (along(1, 1, 0) - along(1, -1, 0)) / 4,
                    xz = sign * sigma[0] * sigma[2] * (along(1, 0, 1) - along(1, 0, -1)) / 4,
                    yz = sign * sigma[1] * sigma[2] * (along(0, 1, 1) - along(0, 1, -1)) / 4;
        const float norm =
            std::hypot(std::hypot(std::hypot(xx, yy), zz), 1.41421356F * std::hypot(std::hypot(xy, xz), yz));
        float& result = Grid<float>(output).at(x, y, z);
        result = norm;
        if (measure == Measure::Norm || norm == 0 || !isFinite(norm)) return;

        // With the norm as the unit, no square overflows.
        const auto values = depth ? eigenvalues(xx / norm, yy / norm, zz / norm, xy / norm, xz / norm, yz / norm)
                                  : eigenvalues(xx / norm, yy / norm, xy / norm);
        result = measure == Measure::Sato ? norm * std::sqrt(std::max(values[0], 0.F) * std::max(values[1], 0.F))
                                          : frangi(values, norm / contrast, depth);
    }

private:
    /// The greatest first. A plane's greater one stands twice, as a tube's would.
    RETICLE_SHARED static std::array<float, 3> eigenvalues(float xx, float yy, float xy) {
        const float mean = (xx + yy) / 2, spread = std::hypot((xx - yy) / 2, xy);
        return {mean + spread, mean + spread, mean - spread};
    }

    /// By the cubic's trigonometric solution (Smith 1961).
    RETICLE_SHARED static std::array<float, 3> eigenvalues(float xx, float yy, float zz, float xy, float xz, float yz) {
        const float mean = (xx + yy + zz) / 3, a = xx - mean, b = yy - mean, c = zz - mean;
        const float spread = std::sqrt((a * a + b * b + c * c + 2 * (xy * xy + xz * xz + yz * yz)) / 6);
        if (spread < 1e-6F) return {mean, mean, mean};
        const float determinant = a * (b * c - yz * yz) - xy * (xy * c - yz * xz) + xz * (xy * yz - b * xz);
        const float angle = std::acos(std::min(std::max(determinant / (2 * spread * spread * spread), -1.F), 1.F)) / 3;
        const float greatest = mean + 2 * spread * std::cos(angle),
                    least = mean + 2 * spread * std::cos(angle + 2.0943951F);
        return {greatest, 3 * mean - greatest - least, least};
    }

    /// Frangi et al. (1998), with α = β = 0.5.
    RETICLE_SHARED static float frangi(const std::array<float, 3>& values, float strength, bool isVolume) {
        // The two that are largest in size must curve as a line does.
        if (values[1] <= 0 || values[1] < -values[2]) return 0;
        const float roundness = values[1] / values[0], blobness = values[2] * values[2] / (values[0] * values[1]);
        return (isVolume ? 1 - std::exp(-2 * roundness * roundness) : 1) * std::exp(-2 * blobness) *
               (1 - std::exp(-strength * strength / 2));
    }
};

using RidgeTasks = ItemTasks<RidgeTask>;

Module ridgesModule();

} // namespace reticle
