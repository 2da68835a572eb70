#include "filters/common/fourier_cpu.h"

#include <numbers>

#include "filters/common/cpu.h"

namespace reticle {
namespace {

using Lanes = ComplexLanes;

Lanes operator+(const Lanes& a, const Lanes& b) {
    return {a.real + b.real, a.imaginary + b.imaginary};
}

Lanes operator-(const Lanes& a, const Lanes& b) {
    return {a.real - b.real, a.imaginary - b.imaginary};
}

Lanes operator*(float factor, const Lanes& a) {
    return {factor * a.real, factor * a.imaginary};
}

/// By a quarter turn, in the transform's direction.
template <bool Inverse>
Lanes quarterTurned(const Lanes& a) {
    return Inverse ? Lanes{-a.imaginary, a.real} : Lanes{a.imaginary, -a.real};
}

/// The transform of `Radix` values.
template <int Radix, bool Inverse>
std::array<Lanes, Radix> butterfly(const std::array<Lanes, Radix>& a) {
    if constexpr (Radix == 2) {
        return {a[0] + a[1], a[0] - a[1]};
    } else if constexpr (Radix == 3) {
        const Lanes sum = a[1] + a[2], middle = a[0] - 0.5f * sum;
        const Lanes across = quarterTurned<Inverse>(std::numbers::sqrt3_v<float> / 2 * (a[1] - a[2]));
        return {a[0] + sum, middle + across, middle - across};
    } else if constexpr (Radix == 4) {
        const Lanes even = a[0] + a[2], odd = a[1] + a[3], apart = a[0] - a[2];
        const Lanes across = quarterTurned<Inverse>(a[1] - a[3]);
        return {even + odd, apart + across, even - odd, apart - across};
    } else {
        // Of a fifth and of two fifths of a turn.
        constexpr float cos1 = 0.309016994f, cos2 = -0.809016994f, sin1 = 0.951056516f, sin2 = 0.587785252f;
        const Lanes sum1 = a[1] + a[4], sum2 = a[2] + a[3], apart1 = a[1] - a[4], apart2 = a[2] - a[3];
        const Lanes near = a[0] + cos1 * sum1 + cos2 * sum2, far = a[0] + cos2 * sum1 + cos1 * sum2;
        const Lanes across1 = quarterTurned<Inverse>(sin1 * apart1 + sin2 * apart2);
        const Lanes across2 = quarterTurned<Inverse>(sin2 * apart1 - sin1 * apart2);
        return {a[0] + sum1 + sum2, near + across1, far + across2, far - across2, near - across1};
    }
}

/// Turns `stride` interleaved transforms into `Radix` times as many that are shorter.
template <int Radix, bool Inverse>
[[gnu::flatten]] RETICLE_VECTORISED void pass(const Lanes* __restrict from, Lanes* __restrict to, Index length,
                                              Index stride, const Complex* turns) {
    const Index share = length / Radix;
    for (Index first = 0; first < share; first += stride)
        for (Index i = 0; i < stride; ++i) {
            std::array<Lanes, Radix> values;
            for (int k = 0; k < Radix; ++k)
                values[k] = {from[first + i + k * share].real, from[first + i + k * share].imaginary};
            const std::array<Lanes, Radix> results = butterfly<Radix, Inverse>(values);
            for (int k = 0; k < Radix; ++k) {
                const Lanes& own = results[k];
                Lanes& out = to[Radix * first + k * stride + i];
                const float cosine = turns[k * first].real;
                const float sine = Inverse ? -turns[k * first].imaginary : turns[k * first].imaginary;
                const bool isTurned = k > 0 && first > 0;
                out.real = isTurned ? own.real * cosine - own.imaginary * sine : own.real;
                out.imaginary = isTurned ? own.real * sine + own.imaginary * cosine : own.imaginary;
            }
        }
}

template <bool Inverse>
Lanes* allPasses(Lanes* line, Lanes* spare, Index length, const Complex* turns) {
    for (Index stride = 1; stride < length; std::swap(line, spare)) {
        const Index rest = length / stride;
        const int radix = rest % 4 == 0 ? 4 : rest % 2 == 0 ? 2 : rest % 3 == 0 ? 3 : 5;
        const std::array passes{pass<2, Inverse>, pass<3, Inverse>, pass<4, Inverse>, pass<5, Inverse>};
        passes[radix - 2](line, spare, length, stride, turns);
        stride *= radix;
    }
    return line;
}

} // namespace

LineFourier::LineFourier(Index length) {
    for (Index i = 0; i < length; ++i) {
        const double angle = -2 * std::numbers::pi * double(i) / double(length);
        turns_.push_back({float(std::cos(angle)), float(std::sin(angle))});
    }
}

ComplexLanes* LineFourier::transform(ComplexLanes* line, ComplexLanes* spare, bool inverse) const {
    return (inverse ? allPasses<true> : allPasses<false>)(line, spare, length(), turns_.data());
}

} // namespace reticle
