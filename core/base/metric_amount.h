#pragma once

#include <optional>
#include <string>

namespace reticle {

/// A length, an area or a volume with its unit.
struct MetricAmount {
    /// Reads `50 µm²`, `50um2` or `50 um^2`. Nothing, if the text has no known unit of length.
    static std::optional<MetricAmount> parse(std::string_view text);

    /// The number in another unit of length. Throws UsageError if that is none, as for an image with no spacing.
    double in(std::string_view otherUnit) const;

    double number = 0;
    std::string unit;
    int power = 1;
};

/// 2 for `µm²`, 3 for `px³`, and else 1.
int powerOfUnit(std::string_view symbol);

} // namespace reticle
