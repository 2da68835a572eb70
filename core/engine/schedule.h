#pragma once

#include "core/engine/cache.h"
#include "core/graph/plan.h"

namespace reticle {

/// What one step must compute, or take from the cache, for a box that is requested downstream.
struct Need {
    Box wanted;                       ///< The bounding box of what its consumers need.
    Box missing;                      ///< What it must compute, grown to its grain.
    std::vector<Tile> cached;         ///< Cached tiles that cover the rest.
    std::vector<size_t> lastReaderOf; ///< The steps whose results can go once this one is done.

    bool assembles() const { return !missing.contains(wanted) && (!missing.empty() || cached.size() != 1); }
};

/// The boxes that each upstream step must supply for one box of an output.
struct Schedule {
    /// With no cache, it shows the cost of computing everything.
    Schedule(const StepOutput& stepOutput, const Box& box, Cache* cache);

    std::vector<Need> needs;
    Index bytes = 0; ///< The peak memory needed to run it.

private:
    Index peakBytes(const Plan& plan) const;
};

/// The part of a step's input that a box of its output needs.
Box inputBox(const Plan& plan, const Step& step, size_t input, const Box& box);

/// The cheapest way to cut a box in two at a multiple of `grain`; nothing, if each half would still cost more than
/// `share` of the whole.
std::optional<std::array<Box, 2>> halves(const StepOutput& stepOutput, const Box& box, const Size& grain, double share);

/// Cuts a box at multiples of `grain` into parts of at most `bytes`, as long as their halos stay cheap.
std::vector<Box> partsOf(const StepOutput& stepOutput, const Box& box, const Size& grain, Index bytes);

} // namespace reticle
