#pragma once

#include "core/image/affine.h"
#include "core/image/tile.h"

namespace reticle {

/// One channel of a plane or a volume in host memory, for finding how images lie to each other.
struct Raster {
    /// Values that are not finite get the mean of the others. Wide types lose their offset, which float32 may not hold.
    static Raster of(const View& host, const Affine& toSpace);

    float at(Index x, Index y, Index z) const { return values[(z * size.y + y) * size.x + x]; }
    /// By central differences, for each index.
    Triple slopeAt(Index x, Index y, Index z) const;
    /// Whether interpolation has all that it needs there. A single plane holds any z.
    bool holds(const Triple& index) const {
        return index[0] >= 0 && index[0] <= double(size.x - 1) && index[1] >= 0 && index[1] <= double(size.y - 1) &&
               (size.z == 1 || (index[2] >= 0 && index[2] <= double(size.z - 1)));
    }
    /// Linear between the voxels, at an index that it holds. It also gives that function's slope, if asked.
    float sample(const Triple& index, Triple* slope = nullptr) const;

    /// The length of the shortest step between its voxels.
    double finestStep() const;
    Triple centre() const { return toSpace(0.5 * (size.spatial() - Triple{1, 1, 1})); }

    /// The mean of the neighbours up to so many voxels away, along the axes on which those are nearest.
    Raster averaged(int radius) const;
    /// With half as many voxels along those axes.
    Raster halved() const;

    Size size;
    Affine toSpace; ///< From its indices to a space whose axes are at right angles and have one unit.
    std::vector<float> values;
};

/// The raster and ever coarser ones, down to about so many voxels.
std::vector<Raster> pyramidOf(Raster finest, Index fewestVoxels);

} // namespace reticle
