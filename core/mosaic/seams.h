#pragma once

#include "core/mosaic/tiles.h"

namespace reticle {

/// Where two tiles overlap along a side.
struct Seam {
    size_t first, second;
    Triple offset; ///< From the first one's corner to the second one's.
    double correlation = 0;
    bool isMatched = false;
};

/// The part of a tile's middle plane that another covers, which lies at this offset from it; or within a margin of
/// that.
Box overlapOf(const ImageInfo& tile, const Triple& offset, Index margin = 0);

/// Correlates the overlaps of one channel, and moves the tiles to where the seams agree best. A seam that contradicts
/// the others is dropped. Tiles that no seam ties together keep their places among each other.
std::vector<Seam> refinePositions(const Tiles& tiles, Index channel, Positions& positions, Progress& progress);

} // namespace reticle
