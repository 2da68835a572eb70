#pragma once

#include "core/operation/parameter.h"
#include "core/source/reader.h"

namespace reticle {

/// Axes, spacing and frame interval that the user sets in place of the file's.
struct MetadataOverrides {
    /// Number of channels interleaved along z.
    Index channels = 1;
    /// Number of z planes in each time point; 0 for all of them.
    Index planes = 0;
    /// The true axis of each of the file's x, y, z, c and t, after that split.
    std::array<Axis, 5> axes = allAxes;

    std::string unit;                             ///< The unit of the file's own spacing.
    std::array<std::optional<Length>, 3> spacing; ///< Along the corrected axes, each with a unit.
    std::optional<double> frameSeconds;

    /// Sets one override from text, with the keys of entries(); `auto` removes it. Throws UsageError.
    void set(std::string_view key, std::string_view value);
    /// The overrides that are set, as keys and values.
    std::vector<std::pair<std::string, std::string>> entries() const;

    /// Whether a stack of this size can be split evenly into these channels and planes.
    bool suits(const Size& stored) const;
    /// The size after z is split into channels, planes and time points. Throws UsageError unless suits().
    Size hyperstackSize(const Size& stored) const;
    /// Throws UsageError.
    Source appliedTo(Source source) const;
    /// A warning, if the overrides replace metadata in the file that may well be right.
    std::optional<Message> overruling(const Source& source) const;

    bool operator==(const MetadataOverrides&) const = default;
};

} // namespace reticle
