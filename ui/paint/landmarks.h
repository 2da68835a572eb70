#pragma once

#include <QCoreApplication>

#include "core/image/plane_transform.h"
#include "core/operation/parameter.h"

namespace reticle::ui {

struct ScaleBar {
    /// The longest round length that is no longer than `longest`; in image pixels where there is no calibration.
    static ScaleBar fitting(const ImageInfo& image, const PlaneTransform& mapping, double longest);
    /// Throws UsageError if it has a unit, and the image has none.
    static ScaleBar ofLength(const ImageInfo& image, const PlaneTransform& mapping, const Length& length);
    static QString labelOf(const Length& length);

    double pixels = 0;
    QString label;
};

/// Anatomical names for planes and directions, and world coordinates.
class Anatomy {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::Anatomy)

public:
    /// Of the way that a direction on the screen points, such as L, or LP where it is oblique.
    static QString letters(const Orientation& orientation, const PlaneTransform& mapping, Point direction);
    /// Of a voxel's centre, as in the columns `world_x` to `world_z`: such as `12.5, -3, 40 mm (L A S)`. Nothing, if
    /// they
    /// are just its indices.
    static QString coordinates(const ImageInfo& image, const Box& voxel);
    static QString planeName(const Orientation& orientation);
};

} // namespace reticle::ui
