#pragma once

#include "core/image/affine.h"
#include "core/image/tile.h"

namespace reticle {

enum class Interpolation { Linear, Nearest, Cubic };

/// How an image's values are taken onto another grid.
struct Sampling {
    Affine grid;            ///< From the new voxels to the image's.
    Triple widths{1, 1, 1}; ///< Of a new voxel, along the image's axes. Above 1, it is the mean of what it covers.
    Interpolation interpolation = Interpolation::Linear;
    /// If `fills`, what lies beyond the image is `outside`; otherwise the edge repeats.
    bool fills = false;
    double outside = 0;
};

/// Resamples one channel and time point.
struct RegridTask {
    View input, output; ///< Of one type.
    Sampling sampling;
    Triple size{}; ///< Of the whole input.
};

} // namespace reticle
