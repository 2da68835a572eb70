#pragma once

#include "core/operation/parameter.h"

namespace reticle {

/// What a layer's curves and levels are while they are Auto. What it leaves out follows from the channel.
struct Preset {
    Choice choice;
    std::optional<Curve> colour, opacity;
    std::optional<Interval> range; ///< In the image's values, as is the level of the isosurface.
    std::optional<double> iso;
};

const std::vector<Preset>& raycastPresets();

} // namespace reticle
