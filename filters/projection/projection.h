#pragma once

#include "core/image/geometry.h"
#include "filters/common/grid.h"

namespace reticle {

struct Module;

enum class Reduction { Max, Min, Mean, Sum };

/// Takes a part of one channel into the totals that it falls on. The parts of a total come in the order of the axis,
/// so that a sum does not depend on how they were cut.
struct ProjectTask {
    ProjectTask(const View& part, const View& allTotals, Axis along, Index first, Reduction how);

    /// NaN stays, as in NumPy.
    template <Reduction How>
    RETICLE_SHARED static double join(double total, double value) {
        if constexpr (How == Reduction::Max) return (value > total) | std::isnan(value) ? value : total;
        if constexpr (How == Reduction::Min) return (value < total) | std::isnan(value) ? value : total;
        return total + value;
    }

    /// The first of the samples that make a total.
    template <class T>
    RETICLE_SHARED const T* lineOf(int x, int y, int z) const {
        return reinterpret_cast<const T*>(input.data) + (x - totals.box.x.begin) * strides[0] +
               (y - totals.box.y.begin) * strides[1] + (z - totals.box.z.begin) * strides[2];
    }

    template <class T>
    RETICLE_SHARED void reduce(int x, int y, int z) const {
        const T* line = lineOf<T>(x, y, z);
        double& stored = Grid<double>(totals).at(x, y, z);
        double total = starts ? double(line[0]) : stored;
        for (Index i = starts ? 1 : 0; i < count; ++i) {
            const auto value = double(line[i * stride]);
            total = method == Reduction::Max   ? join<Reduction::Max>(total, value)
                    : method == Reduction::Min ? join<Reduction::Min>(total, value)
                                               : join<Reduction::Sum>(total, value);
        }
        stored = total;
    }

    View input, totals;             ///< The totals are float64.
    std::array<Index, 3> strides{}; ///< In the input, along the totals' x, y and z.
    Index stride, count;            ///< Along the axis.
    bool starts;                    ///< The totals hold nothing yet.
    Reduction method;
};

Module projectModule();

} // namespace reticle
