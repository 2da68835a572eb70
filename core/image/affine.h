#pragma once

#include "core/base/portable.h"
#include "core/base/triple.h"

namespace reticle {

/// The directions of x, y and z in some other space.
using Orientation = std::array<Triple, 3>;

inline constexpr Orientation unitAxes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// An affine transform from a grid's voxel indices to the world, or to another grid. Whole numbers are voxel centres.
struct Affine {
    std::array<Triple, 3> steps = unitAxes; ///< For one voxel along each axis.
    Triple first{};                         ///< Where the first voxel lies.

    RETICLE_SHARED Triple operator()(const Triple& index) const {
        return first + index[0] * steps[0] + index[1] * steps[1] + index[2] * steps[2];
    }
    /// Transforms a difference of two positions.
    Triple along(const Triple& offset) const { return Affine{steps}(offset); }
    /// Transforms a continuous position, in which voxel i covers i to i + 1 on both sides.
    Triple ofPosition(const Triple& position) const;
    /// Not finite, if the steps span no volume.
    Affine inverse() const;

    bool operator==(const Affine&) const = default;
};

/// The transform that applies `inner` first.
Affine operator*(const Affine& outer, const Affine& inner);

/// The amounts of three vectors that add up to another.
Triple inTermsOf(const std::array<Triple, 3>& vectors, const Triple& sum);

/// The nearest axes at right angles: x stays, and so does the plane of x and y (Gram-Schmidt).
Orientation orthonormal(const Orientation& directions);

/// Turns a vector about a unit vector, counter-clockwise when that points at the viewer (Rodrigues' formula).
Triple rotated(const Triple& vector, const Triple& axis, double radians);

/// The part of a grid that an image covers.
struct FieldOfView {
    Affine toImage;
    Triple size; ///< Of the image, in voxels.

    RETICLE_SHARED bool holds(const Triple& index) const {
        const Triple at = toImage(index);
        return at[0] >= -0.5 && at[0] <= size[0] - 0.5 && at[1] >= -0.5 && at[1] <= size[1] - 0.5 && at[2] >= -0.5 &&
               at[2] <= size[2] - 0.5;
    }
};

} // namespace reticle
