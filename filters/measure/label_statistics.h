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
    double atBorder = 0; ///< The part of the boundary that is only the image's border cutting through it.
    std::vector<Moments> channels;
};

/// The sums for each label.
struct LabelStatistics {
    LabelStatistics() = default;
    LabelStatistics(Context& context, const PieceRequest& request);
    /// From those of disjoint parts of an image.
    explicit LabelStatistics(std::span<const LabelStatistics* const> parts);

    /// Takes the place of the objects that have the same labels, and says that objects may overlap.
    void replaceWith(const LabelStatistics& whole);
    Index bytes() const;

    std::vector<Object> objects; ///< By label.
    /// The pixels that an object and a relative share, by their two labels.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Index> overlaps;
    bool mayOverlap = false;
};

} // namespace reticle
