#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>
#include <iconv.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>
#include <ranges>
#include <system_error>
#include <utility>

namespace reticle {
namespace {

constexpr std::string_view blanks = " \t\r\n", digits = "0123456789";

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? char(c + 32) : c;
}

/// Removes the digits at the start, and returns them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    const std::string_view number = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(number.size());
    return number.substr(std::min(number.find_first_not_of('0'), number.size()));
}

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j)
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])}));
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string_view trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto& part : std::views::split(text, separator))
        if (const auto word = trimmed({part.begin(), part.end()}); !word.empty()) parts.push_back(word);
    return parts;
}

std::string replaced(std::string text, std::string_view mark, std::string_view with) {
    for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + with.size()))
        text.replace(at, mark.size(), with);
    return text;
}

std::string joined(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, ", "));
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(blanks)));
    return words;
}

bool naturallyBefore(std::string_view a, std::string_view b) {
    const bool byBytes = a < b;
    const auto atNumber = [](std::string_view text) { return text[0] >= '0' && text[0] <= '9'; };
    while (!a.empty() && !b.empty()) {
        if (atNumber(a) && atNumber(b)) {
            const std::string_view first = takeNumber(a), second = takeNumber(b);
            if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
        } else if (lower(a[0]) != lower(b[0])) {
            return std::uint8_t(lower(a[0])) < std::uint8_t(lower(b[0]));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() == b.empty() ? byBytes : a.empty();
}

std::string shapeText(const Size& size) {
    std::string text = fmt::format("{} × {}", size.x, size.y);
    if (size.z > 1) text += fmt::format(" × {}", size.z);
    for (const Axis axis : {Axis::C, Axis::T})
        if (size[axis] > 1) text += fmt::format(", {} {}", letterOf(axis), size[axis]);
    return text;
}

std::optional<Quantity> parseQuantity(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
    return Quantity{number, trimmed(text.substr(end - text.data()))};
}

std::optional<double> parseNumber(std::string_view text) {
    const auto quantity = parseQuantity(text);
    return quantity && quantity->unit.empty() ? std::optional(quantity->number) : std::nullopt;
}

std::optional<Index> parseInteger(std::string_view text) {
    const auto number = parseNumber(text);
    if (!number || *number != std::floor(*number)) return std::nullopt;
    return Index(std::clamp(*number, -1e18, 1e18));
}

std::optional<double> parseHeaderNumber(std::string_view text) {
    return parseNumber(replaced(std::string(text), ",", "."));
}

std::string recoded(std::string_view text, const char* from, const char* to) {
    iconv_t opened = iconv_open((std::string(to) + "//IGNORE").c_str(), from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) throw std::system_error(errno, std::generic_category(), from);
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
    std::string source(text), result(2 * text.size(), '\0');
    char *in = source.data(), *out = result.data();
    size_t unread = source.size(), room = result.size();
    iconv(converter.get(), &in, &unread, &out, &room);
    result.resize(result.size() - room);
    return result;
}

bool passesNameFilter(const std::string& name, std::string_view filter) {
    const std::string pattern = replaced(replaced(std::string(filter), "\\", "\\\\"), "[", "\\[");
    const bool whole = pattern.find('*') != std::string::npos;
    return fnmatch((whole ? pattern : '*' + pattern + '*').c_str(), name.c_str(), FNM_CASEFOLD) == 0;
}

Message suggestion(std::string_view wrong, const std::vector<std::string>& names) {
    const std::string word = lowerCase(wrong.substr(0, 100));
    const auto distance = [&](const std::string& name) { return editDistance(word, name); };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest != names.end() && distance(*nearest) <= 2) return {TR("core", "Did you mean %1?"), *nearest};
    return {TR("core", "There are: %1."), joined(names)};
}

} // namespace reticle
