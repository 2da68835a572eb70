#pragma once

#include "filters/raycast/viewpoint.h"

namespace reticle {

/// The bounding box, the axis marker and the scale bar, as far as they are on. They grow with the picture.
std::vector<Stroke> annotations(const Viewpoint& view, const Calibration& calibration, double background);

} // namespace reticle
