#pragma once

#include <unordered_map>

#include "core/operation/operation.h"
#include "filters/measure/tasks.h"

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

/// Sums for each label in one channel and time point of an operation's first input, a uint32 label image.
struct LabelStatistics {
    struct Request {
        Box volume;
        bool isVolume;                  ///< If false, each object must lie in one plane.
        Directions directions;          ///< With none, no boundary is measured.
        std::optional<Box> intensities; ///< The channels and time point of the second input, the intensity image.
        std::optional<Box> relatives;   ///< The same for the third input, a uint32 label image of related objects.
    };

    LabelStatistics() = default;
    /// Throws UsageError for an object that lies in several planes, where none may.
    LabelStatistics(Context& context, const Request& request);

    std::vector<Object> objects; ///< By label.
    /// The pixels that an object and a relative share, by their two labels.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Index> overlaps;

private:
    void addSlab(Context& context, const Request& request, const Box& slab);
    void add(const RowPiece& piece, std::span<const Moments> channels);

    std::unordered_map<std::uint32_t, size_t> indices_;
};

} // namespace reticle
