#pragma once

#include "core/graph/plan.h"

namespace reticle {

/// How regions lie on a step's planes, so that they keep their place through a crop or a resampling.
struct RegionGrid {
    RegionGrid(const Plan& plan, size_t step);
    RegionGrid(const Plan& plan, const std::string& node) : RegionGrid(plan, plan.indexOf(node)) {}

    /// In the step's pixels; nothing, if it was drawn on planes that are turned against these.
    std::optional<Region> shown(const Region& region) const;
    std::vector<Region> shown(std::span<const Region> regions) const;
    /// The way back.
    Region stored(const Region& region) const;

    std::string turnedBy;   ///< As in Region.
    PlaneTransform mapping; ///< Into the pixels that regions are kept in.
};

} // namespace reticle
