#pragma once

#include <bit>

#include "io/common/input_file.h"

namespace reticle::io {

/// Reads a file's fields one after another.
class Cursor {
public:
    explicit Cursor(const InputFile& file, Index position = 0, std::endian order = std::endian::little)
        : position(position), file_(file), order_(order) {}

    template <class T>
    T next() {
        std::array<char, sizeof(T)> raw{};
        std::ranges::copy(bytes(sizeof(T)), raw.begin());
        if (order_ == std::endian::big) std::ranges::reverse(raw);
        return std::bit_cast<T>(raw);
    }

    /// Moves to a place, and reads the field there.
    template <class T>
    T at(Index place) {
        position = place;
        return next<T>();
    }

    /// A length or an offset of 4 or 8 bytes. One that is longer than the file means that this is cut.
    Index length(int width);
    /// Refuses more than a header may hold.
    std::string bytes(Index count);
    /// So many of UTF-16's units, up to the first zero.
    std::string utf16(Index units);
    void skip(Index count);

    Index position;

private:
    const InputFile& file_;
    std::endian order_;
    std::string buffer_;
    Index buffered_ = 0; ///< Where the buffer begins.
};

/// The parts of a file, one after another, as a file of their own.
InputFile gathered(const InputFile& file, const std::vector<Range>& parts);

InputFile inMemory(const InputFile& file, std::string_view bytes);

[[noreturn]] void failSenseless(const InputFile& file);

} // namespace reticle::io
