#pragma once

#include "core/image/alignment.h"
#include "core/image/regrid_task.h"
#include "core/operation/expression.h"

namespace reticle {

/// Every channel and time point on another grid of this many voxels. Labels, masks and palettes take the nearest value.
/// Throws UsageError if the result is past the limits.
Expression regridded(const Expression& input, const Sampling& sampling, const Triple& size);

struct AlignOptions {
    Interpolation interpolation = Interpolation::Linear;
    bool keepsOnePlane = false; ///< A plane that serves for all stays one, and is not copied into each.
    bool always = false;        ///< The result has the target's calibration, even where no voxel has to move.
    double outside = 0;
};

/// The input on the target's grid, by position; the input itself, if it is there already. Throws UsageError.
Expression alignedTo(const Expression& input, const ImageInfo& target, const AlignOptions& options = {});

} // namespace reticle
