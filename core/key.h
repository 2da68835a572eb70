#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace reticle {

/// A 128-bit hash of all that a result depends on.
struct Key {
    std::array<std::uint64_t, 2> words{};

    Key with(std::string_view text) const;
    Key with(const Key& other) const;
    auto operator<=>(const Key&) const = default;
};

} // namespace reticle
