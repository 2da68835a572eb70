#pragma once

#include "core/image/plane_transform.h"
#include "core/source/reader.h"

namespace reticle {

/// One level of a source's pyramid.
struct Level {
    Source source;
    Triple scale{1, 1, 1}; ///< Its pixels for each of the full image's.
};

/// The coarsest level that still has a pixel for each of a frame's.
Level levelFor(const Source& source, const PlaneTransform& mapping);

/// A box of an image that has been brought to a grid as fine as its own, or coarser. Only x, y and z count.
struct ProxyRegion {
    Size grid;
    Box box = Box::whole(grid);

    bool operator==(const ProxyRegion&) const = default;
};

/// Its pixels are the nearest ones of the coarsest level that is fine enough. Only the rows that hold them are read,
/// where the format allows.
Source proxyOf(const Source& source, const ProxyRegion& proxy);

} // namespace reticle
