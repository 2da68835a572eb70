#pragma once

#include "core/image/label_map.h"
#include "core/image/plane_transform.h"

namespace reticle {

/// A voxel's indices along x, y and z.
using VoxelIndex = std::array<Index, 3>;

/// The voxels that a pane's plane passes through, which may be oblique.
class EditPlane {
public:
    EditPlane() : EditPlane(Affine{}) {}
    /// From the plane's pixels, and the planes behind it, to the voxels.
    explicit EditPlane(const Affine& toVoxels);

    /// Of a place in the plane, in voxel indices.
    Triple placeOf(Point inPlane) const;
    VoxelIndex voxelAt(Point inPlane) const;
    /// The place in the plane that a voxel's centre lies at, before or behind.
    Point footOf(const VoxelIndex& voxel) const;
    /// The farthest that a step to a neighbouring voxel moves that place.
    double longestStep() const;

    /// The part of a run that lies in it.
    Range partOf(const VoxelRun& run) const;
    /// The axis that it lies across, unless it is oblique.
    std::optional<Axis> normal() const;
    /// The part of a box that holds all of its voxels.
    Box within(const Box& box) const;

private:
    Affine toVoxels_, toPlane_;
    Triple across_; ///< Scaled so that the plane passes through the voxels within a half of it.
};

} // namespace reticle
