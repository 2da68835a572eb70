#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reticle {

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The trimmed parts between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& words);

struct Quantity {
    double number;
    std::string_view unit;
};

/// A finite number with a decimal point, whatever the locale, and the text after it.
std::optional<Quantity> parseQuantity(std::string_view text);

/// As parseQuantity, with nothing after the number.
std::optional<double> parseNumber(std::string_view text);

} // namespace reticle
