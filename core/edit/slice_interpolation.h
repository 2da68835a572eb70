#pragma once

#include "core/edit/voxel_patch.h"

namespace reticle {

/// The voxels between the planes that an object has been drawn in, by blending their signed distance maps (Raya and
/// Udupa 1990). The planes are those across `preferred` if there are gaps between them, and else across another axis.
/// None, if there are no gaps.
std::vector<VoxelRun> interpolatedBetweenPlanes(std::span<const VoxelRun> object, Axis preferred,
                                                const ImageInfo& image, const DistanceMap& distances,
                                                const Progress& progress);

} // namespace reticle
