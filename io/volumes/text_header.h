#pragma once

#include <map>

#include "io/common/input_file.h"

namespace reticle::io {

/// The lines of a file, whatever ends them, up to the limit of a header.
class Lines {
public:
    explicit Lines(const InputFile& file, Index offset = 0) : file_(file), position_(offset) {}

    /// Nothing at the file's end.
    std::optional<std::string> next();
    /// Where the next line begins.
    Index position() const { return position_; }

private:
    const InputFile& file_;
    Index position_, consumed_ = 0;
    std::string ahead_;
};

/// The named values of a header. Whatever is wrong with one, the message names it. Case does not matter in keys.
class Fields {
public:
    explicit Fields(const InputFile& file) : file_(file) {}

    /// Refuses a key that stands twice with different values.
    void add(std::string_view key, std::string_view value);
    /// In the header's order and spelling.
    const std::vector<std::pair<std::string, std::string>>& all() const { return all_; }

    bool has(std::string_view key) const;
    /// Empty, if it is missing.
    std::string text(std::string_view key) const;
    Index integer(std::string_view key, Index otherwise) const;
    /// Exactly `count`.
    std::vector<Index> integers(std::string_view key, size_t count) const;
    /// None if it is missing, else exactly `count`. `nan` is allowed.
    std::vector<double> numbers(std::string_view key, size_t count) const;

    /// As numbers(), but any after the first `count` are passed over.
    std::vector<double> firstNumbers(std::string_view key, size_t count) const;

    [[noreturn]] void fail(std::string_view key) const;

private:
    const InputFile& file_;
    std::map<std::string, std::string> values_;
    std::vector<std::pair<std::string, std::string>> all_;
};

/// A number, or `nan` or `inf`, with nothing after it.
std::optional<double> parseSample(std::string_view word);

} // namespace reticle::io
