#pragma once

#include <span>

#include "core/image/tile.h"

namespace reticle {

class Progress;

enum class Fold { Sum, Least, Greatest };

/// One of the rectangles that a window is the union of; they grow taller and narrower.
struct Stair {
    int height;    ///< It reaches so many rows up and down,
    int narrowing; ///< and so many pixels further to each side than the next does.
};

/// Folds a symmetric window in each plane: for each row down the columns, and then along it.
///
/// A disc takes one round of that for each stair, and the widening of one round serves all before it, as in Horner's
/// rule. So the cost grows with a window's side, and not with its area.
struct RowsTask {
    View input, output;
    Fold fold;
    bool inDouble;
    std::span<const Stair> stairs;
    /// From the centre outwards. Only a sum has them, and it has one stair.
    std::span<const double> weightsX, weightsY;
    double divisor = 1;

    Radius radius() const {
        Radius result{0, stairs.back().height};
        for (const Stair& stair : stairs) result.x += stair.narrowing;
        return result;
    }
};

/// Takes two more samples into a fold. NaN sorts last.
template <Fold How, class Real>
RETICLE_SHARED Real folded(Real sofar, Real weight, Real a, Real b) {
    if constexpr (How == Fold::Sum) {
        return std::fma(weight, a + b, sofar);
    } else {
        const auto pick = [](Real p, Real q) {
            return (How == Fold::Least ? q < p || std::isnan(p) : q > p || std::isnan(q)) ? q : p;
        };
        return pick(sofar, pick(a, b));
    }
}

/// Calls `visitor` with the task's fold as a constant, and a zero of the type to compute in.
template <class Visitor>
void visitFold(const RowsTask& task, const Visitor& visitor) {
    const auto withType = [&](auto how) { task.inDouble ? visitor(how, 0.0) : visitor(how, 0.0f); };
    if (task.fold == Fold::Sum) withType(std::integral_constant<Fold, Fold::Sum>());
    if (task.fold == Fold::Least) withType(std::integral_constant<Fold, Fold::Least>());
    if (task.fold == Fold::Greatest) withType(std::integral_constant<Fold, Fold::Greatest>());
}

/// The furthest that a window may reach; a GPU keeps that much of a row in shared memory.
inline constexpr int longestReach = 1000;

void sumsOnCpu(const RowsTask& task, Progress& progress);
void extremesOnCpu(const RowsTask& task, Progress& progress);
void rowsOnCpu(const RowsTask& task, Progress& progress);
void rowsPlainly(const RowsTask& task, Progress& progress);

} // namespace reticle
