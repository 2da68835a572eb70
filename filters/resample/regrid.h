#pragma once

#include "core/image/geometry.h"
#include "filters/common/grid.h"

namespace reticle {

struct Module;
class Device;

enum class Interpolation { Linear, Nearest, Cubic };

/// The samples along one axis that make a value at some place, and their weights.
struct Taps {
    /// `width` is how many samples the value stands for. For more than one it is the mean, by area, of those among
    /// the axis's `size`.
    RETICLE_SHARED Taps(double at, double width, double size, Interpolation interpolation)
        : place(at),
          from(width > 1 ? std::max(at - width / 2, -0.5) : at - 0.5),
          to(width > 1 ? std::min(at + width / 2, size - 0.5) : at + 0.5) {
        // A place that misses a centre or an edge only by rounding takes nothing from the sample beyond.
        constexpr double slack = 1e-7;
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

/// The values of one channel and time point on another grid.
struct RegridTask {
    View input, output; ///< Of one type.
    Affine grid;
    Triple widths{1, 1, 1}; ///< Of an output voxel, along the input's axes.
    Interpolation interpolation = Interpolation::Linear;
    Triple size{}; ///< Of the whole input.
    /// If `fills`, what lies beyond the input is `outside`; otherwise the edge repeats.
    bool fills = false;
    double outside = 0;

    RETICLE_SHARED Taps tapsAlong(size_t axis, const Triple& at) const {
        return {at[axis], widths[axis], size[axis], interpolation};
    }

    template <class T>
    RETICLE_SHARED T valueAt(int x, int y, int z) const {
        const Triple at = grid({double(x), double(y), double(z)});
        for (size_t axis = 0; axis < 3 && fills; ++axis)
            if (at[axis] < -0.5 || at[axis] > size[axis] - 0.5) return roundTo<T>(outside);
        const Grid<const T> in(input);
        const Taps xs = tapsAlong(0, at), ys = tapsAlong(1, at), zs = tapsAlong(2, at);
        // Of all zeros, only this one leaves the sign of another alone.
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
};

/// A grid of voxels that are `steps` old ones long, and begin at the same corner.
inline Affine stretched(const Triple& steps) {
    return {{steps[0] * unitAxes[0], steps[1] * unitAxes[1], steps[2] * unitAxes[2]}, 0.5 * (steps - Triple{1, 1, 1})};
}

void addRegridCpuKernels(Device& device);
void addRegridReferenceKernels(Device& device);
Module resampleModule();
Module resliceModule();

} // namespace reticle
