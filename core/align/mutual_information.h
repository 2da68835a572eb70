#pragma once

#include "core/align/motion.h"
#include "core/align/raster.h"
#include "core/base/progress.h"

namespace reticle {

struct Registration {
    /// Whether it is better than chance.
    bool isSure() const { return !hasRival && overlap >= 0.2 && sharpness >= 0.1 && information * sharpness >= 0.04; }
    Index bytes() const { return sizeof(Registration); }

    Affine transform;       ///< From the fixed image's space to the moving one's.
    double information = 0; ///< What one image's values tell of the other's, in bits.
    double overlap = 0;     ///< The share of the smaller image that lies in the other.
    /// The share of the information that is lost by a small shift. A fit of mere outlines or shading loses little.
    double sharpness = 0;
    bool hasRival = false; ///< Quite another transform fits about as well, as with a round object.
};

/// Aligns two images of any contrasts by their mutual information (Mattes et al. 2003). With no `start`, it tries the
/// identity, their centres of mass, and turns of those.
Registration registered(Raster fixed, Raster moving, Motion::Model model, const std::optional<Affine>& start,
                        Progress& progress);

} // namespace reticle
