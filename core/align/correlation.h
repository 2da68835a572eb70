#pragma once

#include "core/align/motion.h"
#include "core/align/raster.h"

namespace reticle {

// Aligning two pictures of the same thing in the same contrast, by their normalised correlation.

/// A pyramid without the finest noise, and without the slow changes of the light, which do not move with the specimen.
struct Details {
    explicit Details(Raster raster);

    std::vector<Raster> levels;
};

struct Match {
    /// Whether the correlation is well above what unrelated pictures reach somewhere.
    bool isSure() const;

    Affine transform; ///< From the fixed picture's space to the moving one's.
    double correlation = 0;
    Index voxels = 0; ///< Those that both have.
};

/// Improves a transform that is right to within a few of the coarsest voxels.
Match refined(const Details& fixed, const Details& moving, const Affine& start, Motion::Model model);

/// First tries all shifts from `start` of up to so much along each axis.
Match searched(const Details& fixed, const Details& moving, const Affine& start, Motion::Model model,
               const Triple& reach);

} // namespace reticle
