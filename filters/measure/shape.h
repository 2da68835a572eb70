#pragma once

#include "filters/common/metric.h"
#include "filters/measure/label_statistics.h"

namespace reticle {

/// The 4 directions to a pixel's neighbours, or the 13 to a voxel's, each weighted by the share of all directions that
/// lie nearest to it (Legland, Kiêu and Devaux 2007).
Directions croftonDirections(const Metric& metric);

/// The axis lengths of the ellipse or ellipsoid with the object's second moments, the longest first.
Triple axesOf(const Object& object, const Metric& metric);

/// 1 for a disc or a ball, and less for any other shape of that size.
double roundnessOf(double size, double boundary, const Metric& metric);

} // namespace reticle
