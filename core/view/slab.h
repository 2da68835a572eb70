#pragma once

#include "core/image/image_info.h"

namespace reticle {

/// How much of a volume a slice takes in.
struct Slab {
    double thickness = 0;       ///< In the unit of the image's spacing; a slab has one plane at least.
    std::string method = "max"; ///< As `project` takes it.

    Range around(Index plane, const ImageInfo& volume, Axis normal) const;
    bool operator==(const Slab&) const = default;
};

} // namespace reticle
