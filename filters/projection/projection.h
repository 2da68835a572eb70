#pragma once

#include "core/image/geometry.h"
#include "filters/common/grid.h"

namespace reticle {

struct Module;

enum class Reduction { Max, Min, Mean, Sum, Median, Deviation };

/// Takes a part of one channel into the totals that it falls on. The parts of a total come in the order of the axis,
/// so that a sum does not depend on how they were cut.
struct ProjectTask {
    ProjectTask(const View& part, const View& allTotals, Axis along, Index first, Reduction how);

    /// NaN stays, as in NumPy.
    template <Reduction How, class Total>
    RETICLE_SHARED static Total join(Total total, Total value) {
        bool isNan = false;
        if constexpr (std::is_floating_point_v<Total>) isNan = std::isnan(value);
        if constexpr (How == Reduction::Max) return (value > total) | isNan ? value : total;
        if constexpr (How == Reduction::Min) return (value < total) | isNan ? value : total;
        return total + value;
    }

    /// An extreme keeps the samples' type.
    template <Reduction How, class T>
    using TotalOf = std::conditional_t<How == Reduction::Sum, double, T>;

    /// Calls `visitor` with the reduction as a constant, for which a mean is a sum, and a zero of the samples' type.
    template <class Visitor>
    void visit(const Visitor& visitor) const {
        visitType(input.type, [&](auto zero) {
            if (method == Reduction::Max)
                visitor(std::integral_constant<Reduction, Reduction::Max>(), zero);
            else if (method == Reduction::Min)
                visitor(std::integral_constant<Reduction, Reduction::Min>(), zero);
            else
                visitor(std::integral_constant<Reduction, Reduction::Sum>(), zero);
        });
    }

    /// The first of the samples that make a total.
    template <class T>
    RETICLE_SHARED const T* lineOf(int x, int y, int z) const {
        return reinterpret_cast<const T*>(input.data) + (x - totals.box.x.begin) * strides[0] +
               (y - totals.box.y.begin) * strides[1] + (z - totals.box.z.begin) * strides[2];
    }

    template <Reduction How, class T>
    RETICLE_SHARED void reduce(int x, int y, int z) const {
        using Total = TotalOf<How, T>;
        const T* line = lineOf<T>(x, y, z);
        Total& stored = Grid<Total>(totals).at(x, y, z);
        Total total = starts ? Total(line[0]) : stored;
        for (Index i = starts ? 1 : 0; i < count; ++i) total = join<How>(total, Total(line[i * stride]));
        stored = total;
    }

    View input, totals;
    std::array<Index, 3> strides{}; ///< In the input, along the totals' x, y and z.
    Index stride, count;            ///< Along the axis.
    bool starts;                    ///< The totals hold nothing yet.
    Reduction method;
};

Module projectModule();

} // namespace reticle
