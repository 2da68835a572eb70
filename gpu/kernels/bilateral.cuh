#pragma once

#include "filters/bilateral/bilateral.h"

namespace reticle {

/// A task's scales, as floats.
struct BilateralScales {
    explicit BilateralScales(const BilateralTask& task)
        : x(float(task.spaceScale[0])),
          y(float(task.spaceScale[1])),
          z(float(task.spaceScale[2])),
          range(float(task.rangeScale)) {}

    float x, y, z, range;
};

template <class Visitor>
__device__ void visitNarrowType(SampleType type, const Visitor& visitor) {
    visitType(type, [&]<class T>(T zero) {
        if constexpr (std::is_same_v<RealFor<T>, float>) visitor(zero);
    });
}

/// Converting a narrow integer would take the unit for exponentials; putting it into the bits of 1.5 · 2^23 does not.
template <class T>
__device__ float toFloat(T sample) {
    if constexpr (std::is_integral_v<T>)
        return __int_as_float(__float_as_int(0x1.8p23f) + sample) - 0x1.8p23f;
    else
        return sample;
}

/// A mean of integers needs no clipping, and adding 1.5 · 2^23 rounds it at less cost than converting.
template <class T>
__device__ T fromMean(float mean) {
    if constexpr (std::is_integral_v<T>)
        return T(__float_as_int(mean + 0x1.8p23f));
    else
        return mean;
}

__device__ inline float lessSquare(float from, float distance) {
    return fmaf(-distance, distance, from);
}

__device__ __noinline__ inline void redoCarefully(const BilateralTask& task, int x, int y, int z) {
    bilateralCarefully<float>(task, x, y, z);
}

} // namespace reticle
