#pragma once

#include "core/base/box.h"

namespace reticle {

struct alignas(8) Complex {
    float real, imaginary;
};

/// The least length from this one on whose prime factors are 2, 3 and 5.
constexpr Index fastLength(Index least) {
    for (Index length = least;; ++length) {
        Index rest = length;
        for (const int factor : {2, 3, 5})
            while (rest % factor == 0) rest /= factor;
        if (rest == 1) return length;
    }
}

/// An unscaled Fourier transform, in place, of samples with no gaps between them.
struct FourierTask {
    Complex* samples;
    Size size;
    bool inverse;
};

} // namespace reticle
