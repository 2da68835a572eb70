#pragma once

#include "core/base/order_key.h"
#include "filters/separable/rows.h"

namespace reticle {

/// Sums are of floats or doubles. An extreme is the greatest order key, with all bits flipped for the least.
template <class Real>
struct FoldValues {
    static constexpr bool sums = std::is_floating_point_v<Real>;

    template <class T>
    __device__ Real entered(T sample) const {
        if constexpr (sums)
            return Real(sample);
        else
            return toOrderKey(sample) ^ flip;
    }

    template <class T>
    __device__ T left(Real value) const {
        if constexpr (sums)
            return roundTo<T>(value);
        else
            return fromOrderKey<T>(OrderKey<T>(value ^ flip));
    }

    /// Takes in two more values.
    static __device__ Real folded(Real sofar, Real weight, Real a, Real b) {
        if constexpr (sums)
            return reticle::folded<Fold::Sum>(sofar, weight, a, b);
        else
            return __vimax3_u32(sofar, a, b);
    }

    static __device__ Real joined(Real a, Real b) { return sums ? a + b : max(a, b); }

    /// One correction makes the product round as the quotient would (Brisebarre, Muller and Raina 2004).
    template <size_t Count>
    __device__ void divide(Real (&results)[Count]) const {
        if constexpr (sums) {
            if (divisor == 1) return;
            for (Real& result : results) {
                const Real near = result * reciprocal;
                result = isFinite(near) ? fma(fma(-near, divisor, result), reciprocal, near) : near;
            }
        }
    }

    unsigned flip;
    Real divisor, reciprocal;
};

template <class Real>
FoldValues<Real> foldValuesOf(const RowsTask& task) {
    return {task.fold == Fold::Least ? ~0U : 0, Real(task.divisor), 1 / Real(task.divisor)};
}

} // namespace reticle
