#pragma once

#include <vector>

#include "filters/common/fourier_task.h"

namespace reticle {

/// Eight complex numbers, of lines that are transformed side by side.
struct alignas(64) ComplexLanes {
    static constexpr int count = 8;
    using Part = float __attribute__((vector_size(count * sizeof(float))));

    Part real, imaginary;
};

/// The unscaled Fourier transform of one length, by Stockham's algorithm. No library that Debian has and that is not
/// under the GPL transforms several lines at once.
class LineFourier {
public:
    /// The length is one that fastLength() gives.
    explicit LineFourier(Index length);

    Index length() const { return std::ssize(turns_); }
    /// Uses both lines as working space, and returns the one that holds the result.
    ComplexLanes* transform(ComplexLanes* line, ComplexLanes* spare, bool inverse) const;

private:
    std::vector<Complex> turns_; ///< The roots of unity.
};

} // namespace reticle
