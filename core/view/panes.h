#pragma once

#include "core/view/scene.h"

namespace reticle {

/// The part of a frame that shows one plane of a volume. Positions in the volume are in voxels, of which i covers i to
/// i + 1.
struct Pane {
    /// A plane along the volume's own axes.
    static Pane straight(const ImageInfo& volume, Axis normal, Index plane);

    size_t index = 0;      ///< Among the three slices.
    Axis normal = Axis::Z; ///< The axis that it lay across before it was turned.
    Box frame;
    ImageInfo plane;
    Affine toVolume;        ///< From the plane's pixels, and the planes behind it, to the volume's voxels.
    PlaneTransform mapping; ///< From the whole frame into the plane.
    bool oblique = false;   ///< It is no plane of the volume's own.

    /// The directions of the plane's x, y and normal in the world, as it is drawn.
    Orientation axes = unitAxes;

    Triple volumeAt(Point inFrame) const;
    /// Along the pane's normal, for a position that is not in its plane.
    Point toFrame(const Triple& position) const;
    /// These two turn a direction in the world into one on the screen, and back. They keep its length in the plane.
    Point onScreen(const Triple& direction) const;
    Triple inWorld(Point direction) const;
};

/// The planes that a scene shows of its volume: one in 2D, and else the three slices, or the one that is enlarged.
///
/// The three have one scale, and neighbours share an axis. In a patient they are the axial, the sagittal on its right
/// and the coronal below it; elsewhere they are xy, zy and xz.
std::vector<Pane> panesOf(const Scene& scene, const ImageInfo& volume);
/// All three, also those that another hides.
std::array<Pane, 3> slicesOf(const Scene& scene, const ImageInfo& volume);

/// The part of the frame that the scene's camera fills, or would fill.
Box cameraPane(const Scene& scene);

} // namespace reticle
