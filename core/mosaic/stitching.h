#pragma once

#include "core/mosaic/mosaic.h"

namespace reticle {

/// How tiles are to be joined. With neither a sheet nor an overlap, the files say where they lie.
struct Stitching {
    std::vector<OpenRequest> tiles; ///< A single file stands for its own tiles, or else for its series.
    std::string sheet;
    std::optional<double> overlap; ///< As a share of a tile.
    std::optional<Index> columns;
    Index channel = 0;
    bool keepsShading = false;
};

/// Tiles at their refined places.
struct MosaicLayout {
    /// About the overlaps that could not be matched.
    std::vector<Message> warnings() const;
    /// Those overlaps, in the mosaic's pixels.
    std::vector<Box> unmatchedPlaces() const;
    ReaderPointer reader() const;

    std::shared_ptr<const Tiles> tiles;
    Positions positions;
    std::vector<Seam> seams;
    std::vector<Shading> shading;
};

/// Throws UsageError or InputError.
MosaicLayout stitched(const Stitching& stitching, const Formats& formats, Progress& progress);

} // namespace reticle
