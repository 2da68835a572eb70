#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reticle::io {

/// What a number in a file's name counts, by the word before it.
enum class Counter {
    Unnamed,
    Depth,
    Channel,
    Time,
    Place,       ///< A well or a field of view; these are never stacked.
    PlaceOrDepth ///< Such as `s`, which may be a site or a slice.
};

/// A name, cut at its numbers: there is one more text than there are numbers.
struct NumberedName {
    /// A hyphen is a minus only after another separator.
    NumberedName(std::filesystem::path file, bool withDecimals);

    Counter counterOf(size_t field) const;

    std::filesystem::path path;
    std::vector<std::string> texts, spelt;
    std::vector<double> numbers;

private:
    std::string wordBefore(size_t field) const;
    bool isWell(size_t field) const;
};

} // namespace reticle::io
