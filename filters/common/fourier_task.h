#pragma once

#include "core/base/box.h"

namespace reticle {

struct alignas(8) Complex {
    float real, imaginary;
};

/// An unscaled Fourier transform, in place, of samples with no gaps between them.
struct FourierTask {
    Complex* samples;
    Size size;
    bool inverse;
};

} // namespace reticle
