#pragma once

#include "core/tile.h"
#include "filters/median/footprint.h"

namespace reticle {

struct Flow;
struct Module;
struct Parameter;
class Job;

struct MedianTask {
    View input, output;
    Footprint footprint;
    int rank; ///< How many samples of a window sort before the one that is taken.
};

/// For the smallest windows: a selection network that stays in registers.
bool tryCompiledMedian(const MedianTask& task, Job& job);

/// For bytes in a rectangle of one plane, at a cost that does not grow with it.
void medianByCounts(const MedianTask& task, Job& job);

/// For small windows: a selection network, interpreted across SIMD lanes.
void medianByNetwork(const MedianTask& task, Job& job);

/// For any window.
void medianByRanks(const MedianTask& task, Job& job);

/// Such a window's tables fit into any GPU's shared memory, or into a core's cache.
inline bool hasSmallTables(const Radius& radius) {
    return radius.count() <= Index(45) * 45;
}

/// For the others: the samples in all the tiles that are at work together, unless one tile has more.
Index mostRanksAtOnce(const Box& box, const Radius& radius);

Parameter shapeParameter();

/// The median of each 3 × 3 pixels, which a hot pixel does not survive.
Flow despeckled(const Flow& input);
/// `median` and `percentile`.
Module medianModule();

} // namespace reticle
