#pragma once

#include "core/base/progress.h"
#include "core/edit/edit_plane.h"

namespace reticle {

/// A number for each voxel in the bounds of one object, with a margin of 0 on all sides.
struct VoxelPatch {
    /// The runs' voxels get the number. Throws UsageError if their bounds are too large.
    VoxelPatch(std::span<const VoxelRun> runs, std::uint32_t number);

    Index indexOf(const VoxelIndex& voxel) const;
    VoxelIndex voxelOf(Index index) const;
    /// What to add to an index to reach the 6 neighbours across its faces, or all 26.
    std::vector<Index> neighbours(bool diagonal) const;

    Box box;
    std::vector<std::uint32_t> numbers;
};

/// Gives each voxel of a mask, a host tile of uint8 that begins at 0, its distance to the background, as float32.
using DistanceMap = std::function<Tile(const Tile& mask, const Triple& spacing)>;

Box boundsOf(std::span<const VoxelRun> runs);

} // namespace reticle
