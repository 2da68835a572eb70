#pragma once

#include "core/parameter.h"

namespace reticle {

/// What a ray caster's curves and range are while they are Auto.
struct Preset {
    Choice choice;
    Curve colour, opacity;
    std::optional<Interval> range; ///< In the image's values; the volume's own range if there is none.
};

const std::vector<Preset>& raycastPresets();

} // namespace reticle
