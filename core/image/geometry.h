#pragma once

#include "core/image/image_info.h"

namespace reticle {

inline constexpr std::array<Triple, 3> unitAxes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// Where a new grid's voxels lie in an old one. Whole numbers are the centres of voxels.
struct Affine {
    std::array<Triple, 3> steps = unitAxes; ///< For one voxel along each new axis.
    Triple first{};

    RETICLE_SHARED Triple operator()(const Triple& index) const {
        return first + index[0] * steps[0] + index[1] * steps[1] + index[2] * steps[2];
    }
};

/// The spacing, orientation and origin that keep the new grid's voxels where they are in the specimen.
Calibration calibrationOf(const Affine& grid, const Calibration& old);

/// Where the place with these indices lies in the specimen, and back.
Triple placeInSpecimen(const Calibration& calibration, const Triple& index);
Triple indexAt(const Calibration& calibration, const Triple& place);

/// The directions of x, y and z on the screen: right, down and away.
std::array<Triple, 3> directionsOf(const Turn& turn);

/// The amounts of three vectors that add up to another.
Triple inTermsOf(const std::array<Triple, 3>& vectors, const Triple& sum);

/// The axes that become x and y of a plane across `normal`, and then that one.
constexpr std::array<Axis, 3> axesAcross(Axis normal) {
    return {normal == Axis::X ? Axis::Y : Axis::X, normal == Axis::Z ? Axis::Y : Axis::Z, normal};
}

/// The one plane that some planes across x, y or z come to.
ImageInfo flattened(ImageInfo volume, Axis normal, Range planes);

} // namespace reticle
