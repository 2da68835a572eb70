#include "core/image/rgb.h"

#include <fmt/format.h>

#include <charconv>

namespace reticle {

std::string hexOf(const Rgb& colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]);
}

std::optional<Rgb> parseHex(std::string_view text) {
    unsigned value = 0;
    if (text.size() != 7 || text.front() != '#' || std::from_chars(&text[1], text.end(), value, 16).ptr != text.end())
        return std::nullopt;
    return Rgb{std::uint8_t(value >> 16), std::uint8_t(value >> 8), std::uint8_t(value)};
}

} // namespace reticle
