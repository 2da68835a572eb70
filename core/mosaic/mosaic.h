#pragma once

#include "core/mosaic/seams.h"

namespace reticle {

/// How the light falls off in one channel: its logarithm, by the squares of x and y, which are ±1 at a tile's edges.
struct Shading {
    /// The light at a pixel, as a share of that in the centre.
    double at(double x, double y, const Size& size) const {
        return std::exp(alongX * std::pow((2 * x + 1) / double(size.x) - 1, 2) +
                        alongY * std::pow((2 * y + 1) / double(size.y) - 1, 2));
    }

    double alongX = 0, alongY = 0;
};

/// For each channel, from how much brighter the same place is in one tile of a seam than in the other.
std::vector<Shading> shadingOf(const Tiles& tiles, std::span<const Seam> seams, Progress& progress);

/// Each tile's box in the mosaic.
std::vector<Box> placesOf(const Positions& positions, const Size& tile);

/// The tiles at the whole pixels nearest to their positions, fading into each other. It reads them when it is read.
/// `shading` may be empty.
ReaderPointer mosaicOf(const std::shared_ptr<const Tiles>& tiles, const Positions& positions,
                       std::vector<Shading> shading);

} // namespace reticle
