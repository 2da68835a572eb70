#pragma once

#include "filters/resample/regrid.h"

namespace reticle {

/// A RegridTask with no float64, for samples that float32 holds. Places are exact in fixed point, so it takes the same
/// samples as regriddedAt() does; only weights and sums are in float32.
class FixedRegrid {
public:
    explicit FixedRegrid(const RegridTask& task)
        : input_(task.input),
          interpolation_(task.sampling.interpolation),
          fills_(task.sampling.fills),
          outside_(visitType(task.input.type, [&]<class T>(T) { return float(roundTo<T>(task.sampling.outside)); })) {
        const auto exact = [](double voxels) { return __int128(std::ldexp(std::clamp(voxels, -0x1p31, 0x1p31), 64)); };
        for (size_t axis = 0; axis < 3; ++axis) {
            // Counting from the image's edge, a sample's index is the whole part of a place.
            origin_[axis] = exact(task.sampling.grid.first[axis]) + exact(0.5);
            for (size_t along = 0; along < 3; ++along)
                steps_[along][axis] = exact(task.sampling.grid.steps[along][axis]);
            reaches_[axis] = Place(std::ldexp(std::clamp(task.sampling.widths[axis], 1.0, 0x1p30), bits - 1));
            sizes_[axis] = Place(task.size[axis]) << bits;
        }
    }

    template <class T>
    __device__ T at(int x, int y, int z) const {
        Place places[3];
        for (int axis = 0; axis < 3; ++axis) {
            const __int128 exact = origin_[axis] + steps_[0][axis] * x + steps_[1][axis] * y + steps_[2][axis] * z;
            constexpr __int128 far = __int128(3) << 29 + 64;
            places[axis] = Place((exact < -far ? -far : exact > far ? far : exact) >> 64 - bits);
            if (fills_ && (places[axis] < -slack || places[axis] > sizes_[axis] + slack)) return T(outside_);
        }
        const Grid<const T> in(input_);
        const Span xs = spanOf(places[0], 0), ys = spanOf(places[1], 1), zs = spanOf(places[2], 2);
        // Integers are summed as differences from one of them, which are small. -0 keeps the sign of a zero.
        const float base = std::is_integral_v<T> ? float(in.nearest(xs.first, ys.first, zs.first)) : 0;
        float sum = -0.f;
        for (int k = zs.first; k <= zs.last; ++k)
            for (int j = ys.first; j <= ys.last; ++j) {
                const T* row = &in.nearest(in.x0, j, k);
                float along = -0.f;
                for (int i = xs.first; i <= xs.last; ++i)
                    along += xs.weightOf(i) * (float(row[clampTo(i, in.x0, in.x1) - in.x0]) - base);
                sum += zs.weightOf(k) * ys.weightOf(j) * along;
            }
        return roundTo<T>(std::is_integral_v<T> ? sum + base : sum);
    }

private:
    using Place = std::int64_t;
    static constexpr int bits = 31;
    static constexpr Place one = Place(1) << bits, half = one / 2, slack = Place(Taps::slack * one);

    /// As Taps.
    struct Span {
        __device__ float weightOf(int index) const {
            if (first == last) return 1;
            if (cubic) {
                // In factors, the spline is accurate also where it is nearly 0.
                const Place apart = llabs(index * one + half - place);
                const float d = float(apart) / one, toOne = float(one - apart) / one,
                            toTwo = float(2 * one - apart) / one;
                return apart < one ? toOne * (1 + d - 1.5f * d * d) : 0.5f * toOne * toTwo * toTwo;
            }
            return float((index == last ? to : (index + 1) * one) - (index == first ? from : index * one)) /
                   float(to - from);
        }

        Place place, from, to;
        bool cubic;
        int first, last;
    };

    __device__ Span spanOf(Place place, int axis) const {
        const bool isWide = reaches_[axis] > half, nearest = interpolation_ == Interpolation::Nearest;
        Span span{place, place - reaches_[axis], place + reaches_[axis]};
        if (isWide) span.from = max(span.from, Place(0)), span.to = min(span.to, sizes_[axis]);
        span.cubic = interpolation_ == Interpolation::Cubic && !isWide && llabs((place & one - 1) - half) > slack;
        span.first = int((nearest ? place : span.from) + slack >> bits) - int(span.cubic);
        span.last = nearest ? span.first : int(span.to - slack >> bits) + int(span.cubic);
        return span;
    }

    View input_;
    __int128 origin_[3]{}, steps_[3][3]{};
    Place reaches_[3]{}, sizes_[3]{};
    Interpolation interpolation_;
    bool fills_;
    float outside_;
};

} // namespace reticle
