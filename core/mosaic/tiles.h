#pragma once

#include <deque>
#include <mutex>

#include "core/source/formats.h"

namespace reticle {

/// The images of a mosaic, which are alike but for their pixels. Only a few are open at a time.
class Tiles {
public:
    /// A single image that has a TileScan stands for its tiles. Throws InputError if they differ in size, type or
    /// spacing.
    Tiles(std::vector<OpenRequest> requests, Formats formats, Progress& progress);

    size_t count() const { return requests_.size(); }
    const OpenRequest& requestOf(size_t tile) const { return requests_[tile]; }
    /// Null, unless all are the tiles of one image.
    const TileScan* scan() const { return scan_.get(); }
    /// Its file's, without the folder; or its series' or its number, if all are in one file.
    std::string nameOf(size_t tile) const;
    /// What its file says of it.
    const Series& seriesOf(size_t tile) const { return series_[tile]; }
    const ImageInfo& imageOf(size_t tile) const { return images_[tile]; }
    const ImageInfo& image() const { return images_.front(); }
    /// A box of one tile, in host memory. Any thread may call it.
    Tile read(size_t tile, const Box& box, Progress& progress) const;

private:
    ReaderPointer readerOf(size_t tile, Progress& progress) const;

    std::vector<OpenRequest> requests_;
    Formats formats_;
    std::shared_ptr<const TileScan> scan_;
    std::vector<ImageInfo> images_;
    std::vector<Series> series_;
    mutable std::mutex mutex_;
    mutable std::deque<std::pair<size_t, ReaderPointer>> open_;
};

/// Where each tile's top left pixel lies, in pixels; z is 0.
using Positions = std::vector<Triple>;

// These throw UsageError or InputError if they cannot tell.

/// From a CSV file with the columns name, x and y.
Positions positionsInSheet(const Tiles& tiles, const std::filesystem::path& sheet);
Positions positionsInFiles(const Tiles& tiles);
/// From the attributes stage_x and stage_y, in micrometres. Nothing, if a tile has none, or no spacing.
std::optional<Positions> positionsOfStage(const Tiles& tiles);
/// By the rows and columns in their names, as in r2_c3 or x3_y2; or else row by row, with so many columns.
Positions positionsOnGrid(const Tiles& tiles, double overlap, std::optional<Index> columns);

} // namespace reticle
