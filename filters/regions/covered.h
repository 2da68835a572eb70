#pragma once

#include "core/operation/drawing.h"
#include "core/operation/expression.h"

namespace reticle {

/// An object that is drawn by itself, since a label image gives some of its voxels to another.
struct CoveredObject {
    std::uint32_t label = 0;
    Box bounds;
    std::vector<Region> regions;

    /// Fills a host view of uint32.
    void draw(const View& host, const Progress& progress) const;
};

/// The regions that an input's labels come straight from, for what measures those on some grid.
class OverlappingRegions {
public:
    OverlappingRegions(const Expression& labels, const ImageInfo& grid);

    /// None, if the labels are no regions or none of them overlap.
    std::vector<CoveredObject> coveredAt(Index time, const Progress& progress) const;

    Key key() const { return keyOf(drawing_ != nullptr, toLabels_, size_); }

private:
    std::shared_ptr<const Drawing> drawing_;
    Affine toLabels_;
    Size size_;
};

} // namespace reticle
