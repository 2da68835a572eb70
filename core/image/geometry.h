#pragma once

#include "core/image/image_info.h"

namespace reticle {

/// The calibration that keeps a new grid's voxels where they are in the world. `grid` leads to the old voxels.
Calibration calibrationOf(const Affine& grid, const Calibration& old);

/// To the world, counted in pixels, for an image that states its spacing along only some axes.
Affine toWorldInPixels(const Calibration& calibration);

/// The directions of x, y and z on the screen: right, down and away.
Orientation directionsOf(const Turn& turn);

/// The axes that become x and y of a plane across `normal`, and then that one.
constexpr std::array<Axis, 3> axesAcross(Axis normal) {
    return {normal == Axis::X ? Axis::Y : Axis::X, normal == Axis::Z ? Axis::Y : Axis::Z, normal};
}

/// From the one plane that some planes across x, y or z come to, to the volume's voxels.
Affine planeAcross(Axis normal, Range planes);
/// The description of that plane.
ImageInfo flattened(ImageInfo volume, Axis normal, Range planes);

/// The voxels of another grid that a box touches along x, y and z.
Box boundsOn(const Affine& toOther, const Box& box);

/// A grid that lies in an image.
struct Subgrid {
    Affine toImage;
    Size size;
};

/// For a sheared image, a grid at right angles that covers it with voxels of the same volume, in the same planes.
Subgrid withoutShear(const ImageInfo& image);

} // namespace reticle
