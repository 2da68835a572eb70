#pragma once

#include "core/operation/parameter.h"
#include "core/source/reader.h"

namespace reticle {

/// What the user knows better than the file.
struct MetadataOverrides {
    /// The planes of z are dealt out first: this many in turn are channels.
    Index channels = 1;
    /// Then this many make one time point; 0 for all of them.
    Index planes = 0;
    /// What the file's x, y, z, c and t then really are.
    std::array<Axis, 5> axes = allAxes;

    std::string unit;                             ///< That of the file's own spacing.
    std::array<std::optional<Length>, 3> spacing; ///< Along the corrected axes, each with a unit.
    std::optional<double> frameSeconds;

    /// Takes a key and a value of entries(), as people type them; `auto` withdraws a correction. Throws UsageError.
    void set(std::string_view key, std::string_view value);
    /// The corrections that are made.
    std::vector<std::pair<std::string, std::string>> entries() const;

    /// Whether the planes come out even.
    bool suits(const Size& stored) const;
    /// The size once they are dealt out. Throws UsageError if it does not suit.
    Size hyperstackSize(const Size& stored) const;
    /// Throws UsageError.
    Source appliedTo(Source source) const;
    /// A warning, if they replace what the image states and may well be right in.
    std::optional<Message> overruling(const Source& source) const;

    bool operator==(const MetadataOverrides&) const = default;
};

} // namespace reticle
