#pragma once

#include "core/base/message.h"
#include "core/image/image_info.h"

namespace reticle {

struct ColourMap {
    std::string name;
    Text label;
    std::vector<Rgb> stops; ///< Evenly spaced, from low to high.
};

const std::vector<ColourMap>& colourMaps();

/// Throws UsageError.
const ColourMap& colourMap(std::string_view name);

/// At least 256 colours, running through the stops.
std::vector<Rgb> smoothRamp(const std::vector<Rgb>& stops);

} // namespace reticle
