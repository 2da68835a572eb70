#include "io/volumes/text_header.h"

#include <charconv>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"

namespace reticle::io {

std::optional<std::string> Lines::next() {
    size_t end = ahead_.find('\n');
    while (end == std::string::npos && position_ + std::ssize(ahead_) < file_.size()) {
        const Index known = std::ssize(ahead_);
        if (consumed_ + known > limits::headerBytes)
            file_.failUnsupported({TR("io", "headers of more than %1"), formatBytes(limits::headerBytes)});
        ahead_ += file_.bytes(position_ + known, std::min<Index>(file_.size() - position_ - known, 4096));
        end = ahead_.find('\n', known);
    }
    if (ahead_.empty()) return std::nullopt;
    const size_t length = end == std::string::npos ? ahead_.size() : end + 1;
    std::string line(trimmed(std::string_view(ahead_).substr(0, length)));
    // Editors on Windows put this before the first line.
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; position_ == 0 && line.starts_with(mark))
        line.erase(0, mark.size());
    ahead_.erase(0, length);
    position_ += Index(length);
    consumed_ += Index(length);
    return line;
}

void Fields::add(std::string_view key, std::string_view value) {
    constexpr size_t mostFields = 100'000;
    if (all_.size() == mostFields) file_.failUnsupported({TR("io", "headers of more than %1 fields"), mostFields});
    key = trimmed(key);
    value = trimmed(value);
    if (values_.try_emplace(lowerCase(key), value).first->second != value)
        file_.failDamaged({TR("io", "its header has two values for “%1”"), key.substr(0, 60)});
    all_.emplace_back(key, value);
}

bool Fields::has(std::string_view key) const {
    return values_.contains(lowerCase(key));
}

std::string Fields::text(std::string_view key) const {
    return has(key) ? values_.at(lowerCase(key)) : "";
}

Index Fields::integer(std::string_view key, Index otherwise) const {
    return has(key) ? integers(key, 1).front() : otherwise;
}

std::vector<Index> Fields::integers(std::string_view key, size_t count) const {
    std::vector<Index> integers;
    for (const double number : numbers(key, count)) {
        if (number != std::floor(number)) fail(key);
        integers.push_back(Index(std::clamp(number, -1e18, 1e18)));
    }
    if (integers.size() != count) fail(key);
    return integers;
}

std::vector<double> Fields::numbers(std::string_view key, size_t count) const {
    std::vector<double> numbers;
    const std::string value = text(key);
    for (const std::string_view word : wordsOf(value)) {
        const auto number = word.find(',') == std::string::npos ? parseSample(word) : parseHeaderNumber(word);
        if (!number) fail(key);
        numbers.push_back(*number);
    }
    if (has(key) && numbers.size() != count) fail(key);
    return numbers;
}

std::vector<double> Fields::firstNumbers(std::string_view key, size_t count) const {
    std::vector<double> first = numbers(key, std::max(count, wordsOf(text(key)).size()));
    first.resize(std::min(first.size(), count));
    return first;
}

void Fields::fail(std::string_view key) const {
    if (!has(key)) file_.failDamaged({TR("io", "its header lacks “%1”"), key});
    file_.failDamaged({TR("io", "“%1” cannot be “%2”"), key, text(key).substr(0, 60)});
}

std::optional<double> parseSample(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

} // namespace reticle::io
