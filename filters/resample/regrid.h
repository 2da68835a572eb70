#pragma once

#include "core/image/geometry.h"
#include "core/image/regrid_task.h"
#include "filters/common/grid.h"

namespace reticle {

struct Module;
class Device;

struct Parameter;

/// The samples along one axis that make a value at some place, and their weights.
struct Taps {
    /// A place that misses a centre or an edge only by rounding counts as on it.
    static constexpr double slack = 1e-7;

    /// `width` is how many samples the value stands for. For more than one it is the mean, by area, of those among
    /// the axis's `size`.
    RETICLE_SHARED Taps(double at, double width, double size, Interpolation interpolation)
        : place(at),
          from(width > 1 ? std::max(at - width / 2, -0.5) : at - 0.5),
          to(width > 1 ? std::min(at + width / 2, size - 0.5) : at + 0.5) {
        const bool nearest = interpolation == Interpolation::Nearest;
        cubic = interpolation == Interpolation::Cubic && width <= 1 && std::abs(at - std::rint(at)) > slack;
        first = int(std::floor((nearest ? at : from) + 0.5 + slack)) - int(cubic);
        last = nearest ? first : int(std::floor(to + 0.5 - slack)) + int(cubic);
    }

    RETICLE_SHARED double weightOf(int index) const {
        if (first == last) return 1;
        if (!cubic) return ((index == last ? to : index + 0.5) - (index == first ? from : index - 0.5)) / (to - from);
        // Catmull and Rom's spline.
        const double d = std::abs(index - place);
        return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2;
    }

    double place, from, to;
    bool cubic;
    int first, last;
};

RETICLE_SHARED Taps tapsAlong(const RegridTask& task, size_t axis, const Triple& at) {
    return {at[axis], task.sampling.widths[axis], task.size[axis], task.sampling.interpolation};
}

/// One voxel of a RegridTask's output.
template <class T>
RETICLE_SHARED T regriddedAt(const RegridTask& task, int x, int y, int z) {
    const Triple at = task.sampling.grid({double(x), double(y), double(z)});
    for (size_t axis = 0; axis < 3 && task.sampling.fills; ++axis)
        if (at[axis] < -0.5 - Taps::slack || at[axis] > task.size[axis] - 0.5 + Taps::slack)
            return roundTo<T>(task.sampling.outside);
    const Grid<const T> in(task.input);
    const Taps xs = tapsAlong(task, 0, at), ys = tapsAlong(task, 1, at), zs = tapsAlong(task, 2, at);
    // Starting from -0 keeps the sign of a zero that is added.
    double sum = -0.0;
    for (int k = zs.first; k <= zs.last; ++k)
        for (int j = ys.first; j <= ys.last; ++j) {
            const double weight = zs.weightOf(k) * ys.weightOf(j);
            const T* row = &in.nearest(in.x0, j, k);
            for (int i = xs.first; i <= xs.last; ++i)
                sum += weight * xs.weightOf(i) * row[clampTo(i, in.x0, in.x1) - in.x0];
        }
    return roundTo<T>(sum);
}

/// A grid of voxels that are `steps` old ones long, and begin at the same corner.
inline Affine stretched(const Triple& steps) {
    return {{steps[0] * unitAxes[0], steps[1] * unitAxes[1], steps[2] * unitAxes[2]}, 0.5 * (steps - Triple{1, 1, 1})};
}

Parameter interpolationParameter();

void addRegridCpuKernels(Device& device);
void addRegridReferenceKernels(Device& device);
Module resampleModule();
Module resliceModule();

} // namespace reticle
