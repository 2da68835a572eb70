#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace reticle {

/// Entries that each have a `label`, found by hashing it with open addressing.
template <class Entry>
class ByLabel {
public:
    /// A new entry has only its label.
    Entry& operator[](std::uint32_t label) {
        if (2 * entries_.size() >= numbers_.size()) grow();
        std::uint32_t& number = numberOf(label);
        if (number == 0) {
            entries_.emplace_back().label = label;
            number = std::uint32_t(entries_.size());
        }
        return entries_[number - 1];
    }

    /// In the order in which they were first met.
    std::vector<Entry> take() && { return std::move(entries_); }

private:
    /// Counted from 1; 0 where the label would go.
    std::uint32_t& numberOf(std::uint32_t label) {
        // Fibonacci hashing spreads labels that follow each other.
        size_t place = label * 0x9E3779B97F4A7C15ULL >> (64 - bits_);
        while (numbers_[place] != 0 && entries_[numbers_[place] - 1].label != label)
            place = (place + 1) & (numbers_.size() - 1);
        return numbers_[place];
    }

    void grow() {
        numbers_.assign(size_t(1) << ++bits_, 0);
        for (std::uint32_t number = 0; const Entry& entry : entries_) numberOf(entry.label) = ++number;
    }

    int bits_ = 3;
    std::vector<std::uint32_t> numbers_;
    std::vector<Entry> entries_;
};

} // namespace reticle
