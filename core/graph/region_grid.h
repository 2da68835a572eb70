#pragma once

#include "core/graph/plan.h"

namespace reticle {

/// Converts regions between the pixels that they are kept in and a step's own, so that they keep their place in the
/// world through a crop, a resampling or a reslicing.
class RegionGrid {
public:
    /// `plane` leads from the pixels of a plane through the step to its voxels, and `time` is the time point in view.
    RegionGrid(const Plan& plan, size_t step, const Affine& plane = {}, Index time = 0);
    RegionGrid(const Plan& plan, const std::string& node, const Affine& plane = {}, Index time = 0)
        : RegionGrid(plan, plan.indexOf(node), plane, time) {}

    /// In the pixels of that plane; nothing, if the region lies across it, beside it or at other time points.
    std::optional<Region> shown(const Region& region) const;
    std::vector<Region> shown(std::span<const Region> regions) const;
    /// In the voxels of the whole step. Those that lie across its planes have a `plane`, or of a projection are left
    /// out.
    std::vector<Region> placed(std::span<const Region> regions) const;
    /// The inverse of shown().
    Region stored(const Region& region) const;

private:
    /// With the step's time points.
    Region inOwnTime(Region region) const;

    Index time_;
    /// The opened image's time point that is the step's first; nothing, if the step mixes them.
    std::optional<Index> firstTime_ = 0;
    /// To the pixels that regions are kept in, by Region::turnedBy.
    std::map<std::string, Affine> toKept_;
    bool isProjection_ = false;
    std::string home_; ///< The entry for new regions.
};

} // namespace reticle
