#pragma once

#include "core/base/progress.h"
#include "core/edit/edit_plane.h"

namespace reticle {

/// Whether a flood may enter the pixel at x and y of one cell.
using PixelTest = std::function<bool(Index x, Index y)>;

/// The voxels within a box that a path of open ones joins to the seed: through faces, or with `diagonal` through edges
/// and corners too. `testFor` is asked once for each small part of a plane that the flood reaches. Throws UsageError if
/// they are more than could be meant.
std::vector<VoxelRun> floodFill(const VoxelIndex& seed, const Box& box, bool diagonal,
                                const std::function<PixelTest(const Box& cell)>& testFor, const Progress& progress);

} // namespace reticle
