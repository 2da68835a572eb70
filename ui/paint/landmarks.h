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

/// Anatomical names for planes and directions, and patient coordinates.
class Anatomy {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::Anatomy)

public:
    /// Of the way that a direction on the screen points, such as L, or LP where it is oblique.
    static QString letters(const Orientation& orientation, const PlaneTransform& mapping, Point direction);
    /// Of a voxel's centre, such as `L 12.5  A 3  S 40 mm`; nothing without an orientation.
    static QString coordinates(const Calibration& calibration, const Box& voxel);
    static QString planeName(const Orientation& orientation);
};

} // namespace reticle::ui
