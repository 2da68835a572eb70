#pragma once

#include "core/edit/voxel_patch.h"

// Ways to part an object. Each gives all of its voxels with the number of their piece from 1, or none if it stays
// whole. With `leavesGap`, the voxels between two pieces get 0.
namespace reticle {

/// Along a path in a plane, through all planes behind and before that. The largest piece is the first.
std::vector<VoxelRun> cutAlong(std::span<const VoxelRun> object, const EditPlane& plane, std::vector<Point> path,
                               bool leavesGap, const Progress& progress);

/// At the narrowest place between two of its voxels, by a watershed of its distance map; or halfway, if it has no neck.
std::vector<VoxelRun> splitBetween(std::span<const VoxelRun> object, const std::array<VoxelIndex, 2>& seeds,
                                   const Triple& spacing, const DistanceMap& distances, bool leavesGap,
                                   const Progress& progress);

} // namespace reticle
