#pragma once

#include <functional>
#include <span>

#include "core/base/hash.h"
#include "core/image/tile.h"

namespace reticle {

/// Voxels that follow each other along x, with one label.
struct VoxelRun {
    Range x;
    Index y = 0, z = 0;
    std::uint32_t label = 0;
};

/// A sparse label image of one channel, run-length encoded in cells of 64 × 64 pixels.
///
/// It is immutable. A change gives a new map that shares all untouched cells with the old one, so undo is cheap.
class LabelMap {
public:
    static constexpr Index side = 64;

    /// A hash of its content; all zeros if it is empty.
    Key key() const;
    /// The same for the cells that touch a box.
    Key keyWithin(const Box& box) const;
    std::uint32_t highestLabel() const;

    std::uint32_t at(Index x, Index y, Index z, Index t) const;
    /// Visits the runs within a box of one time point, cell by cell. None crosses from one cell into the next.
    void forEachRun(const Box& box, const std::function<void(const VoxelRun&)>& visit) const;
    /// Fills a host view of uint32, or of uint8 for a mask.
    void draw(const View& host) const;

    /// With the runs painted at a time point, over the voxels whose label `mayChange`. They must lie in the image.
    LabelMap painted(Index t, std::span<const VoxelRun> runs,
                     const std::function<bool(std::uint32_t)>& mayChange = {}) const;
    /// With a box replaced by a host view's whole numbers. Those below 0 count as 0.
    LabelMap with(const View& host) const;

    std::string encoded() const;
    /// Nothing, if the bytes are not what encoded() gives.
    static std::optional<LabelMap> decoded(std::string_view bytes);

    struct Tree;

private:
    std::shared_ptr<const Tree> root_;
};

} // namespace reticle
