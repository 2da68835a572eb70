#pragma once

#include "core/base/order_key.h"

/// Good to about 1e-6. On the GPU these are single instructions; on the CPU they have no branches, so loops vectorise.
namespace reticle::fast {

/// 2^x on -0.5 to 0.5: its Taylor series, from the highest power down.
inline constexpr std::array exp2Series{1.540353e-4f, 1.333356e-3f, 9.618129e-3f, 5.550411e-2f,
                                       0.2402265f,   0.6931472f,   1.f};

RETICLE_SHARED float exp2(float x) {
#ifdef __CUDA_ARCH__
    float result;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(x));
    return result;
#else
    // Adding this leaves the nearest integer, plus the exponent's bias, in the lowest bits.
    constexpr float shifter = 0x1.8p23f + 127;
    const float bounded = x < -127 ? -127 : x > 128 ? 128 : x, shifted = bounded + shifter;
    const float fraction = bounded - (shifted - shifter);
    float power = 0;
    for (const float coefficient : exp2Series) power = power * fraction + coefficient;
    return power * bitCast<float>(bitCast<std::uint32_t>(shifted) << 23);
#endif
}

/// For x above 0, and NaN.
RETICLE_SHARED float log2(float x) {
#ifdef __CUDA_ARCH__
    return __log2f(x);
#else
    // Unsigned, since pow() also passes the negative bases whose results it drops.
    constexpr std::uint32_t rootOfHalf = 0x3F3504F3;
    const auto bits = bitCast<std::uint32_t>(x);
    const std::int32_t exponent = std::int32_t(bits - rootOfHalf) >> 23;
    const auto mantissa = bitCast<float>(bits - (std::uint32_t(exponent) << 23));
    const float s = (mantissa - 1) / (mantissa + 1), s2 = s * s;
    const float result = float(exponent) + s * (2.88539f + s2 * (0.9617967f + s2 * (0.577078f + s2 * 0.4121986f)));
    return std::isnan(x) ? x : result;
#endif
}

RETICLE_SHARED float log(float x) {
    return 0.6931472f * log2(x);
}

RETICLE_SHARED float pow(float base, float exponent) {
    const float result = exp2(exponent * log2(base));
    return base <= 0 ? 0 : result;
}

RETICLE_SHARED float divide(float a, float b) {
#ifdef __CUDA_ARCH__
    return __fdividef(a, b);
#else
    return a / b;
#endif
}

RETICLE_SHARED float inverseRoot(float x) {
#ifdef __CUDA_ARCH__
    return rsqrtf(x);
#else
    return 1 / std::sqrt(x);
#endif
}

/// These two are for angles of a few turns at most.
RETICLE_SHARED float sin(float x) {
#ifdef __CUDA_ARCH__
    return __sinf(x);
#else
    return std::sin(x);
#endif
}

RETICLE_SHARED float cos(float x) {
#ifdef __CUDA_ARCH__
    return __cosf(x);
#else
    return std::cos(x);
#endif
}

/// NaN stays NaN.
RETICLE_SHARED float clip(float x, float low = 0, float high = 1) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    asm("max.NaN.f32 %0, %0, %1;" : "+f"(x) : "f"(low));
    asm("min.NaN.f32 %0, %0, %1;" : "+f"(x) : "f"(high));
    return x;
#else
    return x < low ? low : x > high ? high : x;
#endif
}

} // namespace reticle::fast
