#pragma once

#include "core/align/raster.h"
#include "core/operation/regrid.h"

namespace reticle {

// What the filters share that find a transform on the host, and apply it on the device.

/// One channel of an input, binned to a size that is quick to align.
struct Reduced {
    /// With `byPlane`, the planes stay apart.
    Reduced(const Expression& input, Index channel, bool byPlane);

    /// Of the expression at a port. `toSpace` leads from the input's own voxels.
    Raster raster(Context& context, size_t port, Range planes, Index time, const Affine& toSpace) const;

    Expression expression;
    Index channel;
    Affine toInput;
};

/// From an image's voxels to a space with right angles, in which a pixel is 1 wide.
Affine squareSpaceOf(const ImageInfo& image);

/// Fills a view from the input at a port, through a transform from the view's voxels to the input's. Beyond it lies 0.
void warp(Context& context, size_t port, const ImageInfo& input, const Affine& toInput, Interpolation interpolation,
          const View& output);

/// The image that warp() makes of one, on the same grid.
ImageInfo warped(ImageInfo image, Interpolation interpolation);
inline constexpr Tolerance warpTolerance{.absolute = 1, .relative = 1e-4, .onAverage = true};

Parameter alignedChannelParameter();

} // namespace reticle
