#pragma once

#include "core/image/image_info.h"
#include "core/operation/device.h"

namespace reticle {

/// A device view of an image in the screen's primaries. If it holds any colour, it holds all three.
Tile inRec709(Device& device, const ImageInfo& image, const Tile& part, Progress& progress);

} // namespace reticle
