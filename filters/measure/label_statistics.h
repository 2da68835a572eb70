#pragma once

#include "filters/measure/pieces.h"

namespace reticle {

/// The sums over one object's pixels. Places count from its first pixel, which keeps their squares exact.
struct Object {
    std::uint32_t label = 0;
    Index pixels = 0;
    std::array<Range, 3> bounds;
    Triple origin{}, places{};
    std::array<Triple, 3> products{};
    double boundary = 0;
    std::vector<Moments> channels;
};

/// The sums for each label.
struct LabelStatistics {
    LabelStatistics() = default;
    /// Unless it `isVolume`, each object must lie in one plane.
    LabelStatistics(Context& context, const PieceRequest& request, bool isVolume);

    std::vector<Object> objects; ///< By label.
    /// The pixels that an object and a relative share, by their two labels.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Index> overlaps;
};

} // namespace reticle
