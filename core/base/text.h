#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/box.h"
#include "core/base/message.h"

namespace reticle {

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The trimmed parts between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string replaced(std::string text, std::string_view mark, std::string_view with);

std::string joined(const std::vector<std::string>& words);

/// The words between blanks.
std::vector<std::string_view> wordsOf(std::string_view text);

/// Orders as people do: `s9` before `s10`, and `a` beside `A`.
bool naturallyBefore(std::string_view a, std::string_view b);

/// Such as `512 × 512 × 40, c 2, t 5`.
std::string shapeText(const Size& size);

struct Quantity {
    double number;
    std::string_view unit;
};

/// A finite number with a decimal point, whatever the locale, and the text after it.
std::optional<Quantity> parseQuantity(std::string_view text);

/// As parseQuantity, with nothing after the number.
std::optional<double> parseNumber(std::string_view text);

/// A whole number, with nothing after it. One past 10^18 comes back as that.
std::optional<Index> parseInteger(std::string_view text);

/// Parses a number in a header whose fields are not comma-separated, so that a comma is a decimal comma.
std::optional<double> parseHeaderNumber(std::string_view text);

/// Between two of iconv's encodings; what is no character is dropped.
std::string recoded(std::string_view text, const char* from, const char* to);

/// `filter` is a part of the name or, if it has a *, a pattern for all of it. Case does not matter.
bool passesNameFilter(const std::string& name, std::string_view filter);

/// "Did you mean ...?", or a list of the names if none is close.
Message suggestion(std::string_view wrong, const std::vector<std::string>& names);

} // namespace reticle
