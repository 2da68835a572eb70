#pragma once

#include "core/image/image_info.h"

namespace reticle {

/// How much of a volume a slice takes in.
struct Slab {
    double thickness = 0;       ///< In the unit of the image's spacing; a slab has one plane at least.
    std::string method = "max"; ///< As `project` takes it.

    /// How many of a volume's planes across an axis it spans, not rounded.
    double planesIn(const ImageInfo& volume, Axis normal) const {
        return thickness / volume.calibration.proportions()[size_t(normal)];
    }
    Range around(Index plane, const ImageInfo& volume, Axis normal) const;
    bool operator==(const Slab&) const = default;
};

/// So many planes round one, as far as there are any; one at least.
Range planesAround(Index plane, double count, Index size);

} // namespace reticle
