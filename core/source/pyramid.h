#pragma once

#include "core/image/plane_transform.h"
#include "core/source/reader.h"

namespace reticle {

/// One level of a source's pyramid.
struct Level {
    Source source;
    Triple scale{1, 1, 1}; ///< Its size relative to the full image, along each axis.
};

/// The coarsest level that still has at least one pixel per frame pixel.
Level levelFor(const Source& source, const PlaneTransform& mapping);

/// A box of an image resampled to `grid`, which is the full size or smaller. Only x, y and z count.
struct ProxyRegion {
    Size grid;
    Box box = Box::whole(grid);

    bool operator==(const ProxyRegion&) const = default;
};

/// A source for the region, by nearest-neighbour sampling of the coarsest level that is fine enough. Only the rows
/// needed are read, where the format allows.
Source proxyOf(const Source& source, const ProxyRegion& proxy);

} // namespace reticle
