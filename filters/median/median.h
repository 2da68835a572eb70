#pragma once

#include "core/image/tile.h"
#include "filters/median/footprint.h"

namespace reticle {

struct Expression;
struct Module;
struct Parameter;
class Progress;

struct MedianTask {
    View input, output;
    Footprint footprint;
    int rank; ///< How many samples of a window sort before the one that is taken.
};

/// For the smallest windows: a selection network that stays in registers.
bool tryCompiledMedian(const MedianTask& task, Progress& progress);

/// For bytes in a rectangle of one plane, at a cost that does not grow with it.
void medianByCounts(const MedianTask& task, Progress& progress);

/// For small windows: a selection network, interpreted across SIMD lanes.
void medianByNetwork(const MedianTask& task, Progress& progress);

/// For any window.
void medianByRanks(const MedianTask& task, Progress& progress);

/// Such a window's tables fit into any GPU's shared memory, or into a core's cache.
inline bool hasSmallTables(const Radius& radius) {
    return radius.count() <= Index(45) * 45;
}

/// For the others: the samples in all the tiles that are at work together, unless one tile has more.
Index mostRanksAtOnce(const Box& box, const Radius& radius);

Parameter shapeParameter();

/// A 3 × 3 median filter, which removes hot pixels.
Expression despeckled(const Expression& input);
/// `median` and `percentile`.
Module medianModule();

} // namespace reticle
