#pragma once

#include "core/base/progress.h"
#include "core/image/region.h"
#include "core/image/tile.h"

// Regions as voxels.
namespace reticle {

/// The part of a box that a region may hold voxels in.
Box boundsWithin(const Region& region, const Box& box);

/// Sets a region's voxels in a host view of uint32, or to 1 in one of uint8.
void drawRegion(const Region& region, const View& host, const Progress& progress);

/// The labels of those regions that may lose voxels to a later one, within a box of one time point.
std::vector<std::uint32_t> coveredLabels(std::span<const Region> regions, const Box& volume, const Progress& progress);

} // namespace reticle
