#pragma once

#include "core/image/tile.h"

namespace reticle {

class Context;

/// out = in × scale + offset, rounded and clipped, over the output's box: one time point, any channels.
struct ConvertTask {
    View input, output;
    double scale = 1, offset = 0;

    /// Leaves a value untouched, even the sign of a zero, if there is nothing to scale.
    RETICLE_SHARED double operator()(double value) const {
        if (scale == 1 && offset == 0) return value;
#ifdef __CUDA_ARCH__
        // Unfused, as on the CPU: a tie must round the same way on both.
        return __dadd_rn(__dmul_rn(value, scale), offset);
#else
        return value * scale + offset;
#endif
    }
};

/// The view itself if every filter has kernels for its type, else a copy in float32.
Tile asNativeType(Context& context, const View& view);

} // namespace reticle
