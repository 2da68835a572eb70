#pragma once

#include "core/image/label_map.h"
#include "core/image/region.h"

namespace reticle {

/// The polygon along the edges of the pixels of some runs of one plane, which must not overlap. It holds just those
/// pixels. No ring touches itself, and pixels that meet only at a corner get rings of their own.
Region outlineOf(std::vector<VoxelRun> runs);

/// The indices of a polygon's rings, grouped into parts: each is an outer ring, and then its holes.
std::vector<std::vector<size_t>> polygonParts(const Region& polygon);

/// Above 0 for a ring that runs from x towards y.
double signedArea(std::span<const Point> ring);

} // namespace reticle
