#pragma once

#include "core/operation/parameter.h"

namespace reticle {

/// The defaults for a slot's curves and levels that are Auto. What it leaves out is derived from the channel.
struct Preset {
    Choice choice;
    std::optional<Curve> colour, opacity;
    std::optional<Interval> range; ///< In the image's values, as is the level of the isosurface.
    std::optional<double> iso;
};

const std::vector<Preset>& raycastPresets();

} // namespace reticle
