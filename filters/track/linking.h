#pragma once

#include "filters/track/frame.h"

namespace reticle {

struct LinkSettings {
    std::optional<double> distance; ///< The furthest that an object moves from one time point to the next.
    bool divides = true;
};

/// For each object of the later frame, the one of the earlier frame that it comes from, or -1. Two that come from the
/// same are its daughters.
std::vector<int> linked(const TrackedFrame& earlier, const TrackedFrame& later, const LinkSettings& settings,
                        Progress& progress);

} // namespace reticle
