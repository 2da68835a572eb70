#pragma once

#include "core/view/scene.h"

namespace reticle {

/// The part of a frame that shows the planes across one of a volume's axes.
struct Pane {
    Axis normal = Axis::Z;
    Box frame;
    ImageInfo plane;
    PlaneTransform mapping; ///< From the whole frame into the plane.

    /// `depth` lends the coordinate along the normal.
    Triple toVolume(Point place, Triple depth) const;
    Point toFrame(const Triple& place) const;
};

/// Three slices at one scale, and the camera. Neighbours share an axis: the slices of an anatomical volume are the
/// axial, the sagittal on its right and the coronal below it; those of another are xy, zy and xz.
struct Panes {
    Panes(const ImageInfo& volume, const Scene& scene);

    std::array<Pane, 3> slices;
    Box camera;
    double pixelsPerLength;
};

/// The part of the frame that the scene's camera fills.
Box cameraPane(const Scene& scene);

} // namespace reticle
