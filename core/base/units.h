#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reticle {

/// Our name (`um`, `mm`, `angstrom`, ...) for a unit of length however it is spelt; other text comes back unchanged.
std::string canonicalUnit(std::string_view spelling);

/// Nothing for a unit that is no length that we know.
std::optional<double> metresPer(std::string_view unit);

/// Nothing for a unit that is no time that we know.
std::optional<double> secondsPer(std::string_view unit);

/// The symbol to show to people: µm for `um`.
std::string symbolOf(std::string_view unit);

/// The greatest of 1, 2 or 5 times a power of ten that is no more than `most`.
double roundNumberBelow(double most);

/// Reads a size such as `256M` or `1.5GiB`; the prefixes are powers of 1024.
std::int64_t parseBytes(std::string_view text);
std::string formatBytes(std::int64_t bytes);

} // namespace reticle
