#pragma once

#include "core/align/motion.h"
#include "core/align/raster.h"
#include "core/base/progress.h"

namespace reticle {

struct Registration {
    Affine transform;       ///< From the fixed image's space to the moving one's.
    double information = 0; ///< What one image's values tell of the other's, in bits.
    double overlap = 0;     ///< The share of the smaller image that lies in the other.
};

/// Aligns two images of any contrasts by their mutual information (Mattes et al. 2003). It starts from the identity,
/// from their centres of mass, and from turns of those.
Registration registered(Raster fixed, Raster moving, Motion::Model model, Progress& progress);

} // namespace reticle
