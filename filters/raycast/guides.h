#pragma once

#include "core/operation/camera_operation.h"
#include "filters/raycast/viewpoint.h"

namespace reticle {

/// The outlines and handles of the clip box and the clip plane, where they are on.
Guides clipGuides(const Viewpoint& view);

} // namespace reticle
