#pragma once

#include "core/image/label_map.h"
#include "core/operation/operation.h"

namespace reticle {

/// An object at one time point.
struct Detection {
    std::uint32_t label = 0;
    double pixels = 0;
    Triple centre{}; ///< In a space with right angles.
};

/// The objects of one time point, with their shapes.
struct TrackedFrame {
    /// Reads the uint32 labels of the first input.
    TrackedFrame(Context& context, const Box& volume, const Affine& toSpace);

    /// Up to so many objects within a distance of a place, the nearest first.
    std::vector<int> nearest(const Triple& place, double distance, size_t most) const;
    /// How many voxels an object, once moved, shares with one of another frame.
    double shared(int object, const Triple& shift, const TrackedFrame& other, int otherObject) const;

    std::vector<Detection> objects; ///< In the order of their labels.
    double diameter = 1;            ///< The median, in the plane.
    double spacing = 1;             ///< The median distance to the nearest neighbour.

private:
    void sortIntoBands();
    Index bandOf(double y) const;

    std::vector<std::vector<VoxelRun>> runs_; ///< Of each object, in storage order.
    Affine toIndex_;
    /// The objects in bands along y, each sorted by x.
    std::vector<std::vector<std::pair<Triple, int>>> bands_;
    double top_ = 0, bandHeight_ = 1;
};

} // namespace reticle
