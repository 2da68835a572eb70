#include "filters/common/cpu.h"
#include "filters/nuclei/layers.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filters/nuclei/convolution_cpu.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "filters/common/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {
namespace {

constexpr int group = ConvolutionTask::group, together = 3;
constexpr Index lanes = hn::MaxLanes(Floats()), stretch = together * lanes;

/// Winograd's F(2 × 2, 3 × 3), after Lavin and Gray (2016): each square of 2 × 2 results takes 16 products in place of
/// 36. The squares lie on the map's even coordinates, so a result does not depend on how the map is cut.
class Squares {
public:
    Squares(const ConvolutionTask& task, const Box& squares)
        : task_(task),
          box_(squares),
          width_(squares.x.size()),
          length_(roundUp(squares.count(), stretch)),
          inputs_(task.input.box.z.end),
          outputs_(task.output.box.z.end) {
        // An odd number of cache lines keeps the parts from competing for the same places in the cache.
        inStride_ = roundUp(inputs_ * length_, 16) | 16;
        outStride_ = roundUp(outputs_ * length_, 16) | 16;
        thread_local std::vector<float> memory;
        memory.resize(std::max<size_t>(memory.size(), 16 * (inStride_ + outStride_ + 1) + 5 * (2 * width_ + 2)));
        void* start = memory.data();
        size_t room = memory.size() * sizeof(float);
        in_ = static_cast<float*>(std::align(64, sizeof(float), start, room));
        out_ = in_ + 16 * inStride_;
        rows_ = out_ + 16 * outStride_;
    }

    void convolve() const {
        for (Index channel = 0; channel < inputs_; ++channel)
            for (Index y = box_.y.begin; y < box_.y.end; ++y) transformRow(channel, y);
        for (Index part = 0; part < 16; ++part)
            for (Index first = 0; first < outputs_; first += group)
                for (Index place = 0; place < length_; place += stretch) multiply(part, first, place);
        for (Index channel = 0; channel < outputs_; ++channel)
            for (Index y = box_.y.begin; y < box_.y.end; ++y) finishRow(channel, y);
    }

private:
    /// The input's row under the squares, with 0 where it has none.
    const float* rowAt(Index channel, Index y, float* spare) const {
        const Box& known = task_.input.box;
        const Range wanted{2 * box_.x.begin - 1, 2 * box_.x.end + 1};
        const Range shared{std::max(wanted.begin, known.x.begin), std::min(wanted.end, known.x.end)};
        const float* row =
            known.y.contains(y) ? &Grid<const float>(task_.input).at(int(shared.begin), int(y), int(channel)) : nullptr;
        if (row && shared == wanted) return row;
        std::fill_n(spare, wanted.size(), 0);
        if (row) std::copy_n(row, shared.size(), spare + (shared.begin - wanted.begin));
        return spare;
    }

    void transformRow(Index channel, Index y) const {
        const Index count = 2 * width_ + 2;
        std::array<const float*, 4> rows{};
        for (Index row = 0; row < 4; ++row) rows[row] = rowAt(channel, 2 * y - 1 + row, rows_ + row * count);
        float* __restrict mixed = rows_ + 4 * count;
        for (Index part = 0; part < 4; ++part) {
            const float* __restrict a = rows[std::array{0, 1, 2, 1}[part]], * __restrict b =
                                                                                rows[std::array{2, 2, 1, 3}[part]];
            const float sign = part == 1 ? 1 : -1;
            for (Index x = 0; x < count; ++x) mixed[x] = a[x] + sign * b[x];
            float* to = in_ + 4 * part * inStride_ + channel * length_ + (y - box_.y.begin) * width_;
            transformAlong(mixed, to, to + inStride_, to + 2 * inStride_, to + 3 * inStride_);
        }
    }

    void transformAlong(const float* __restrict row, float* __restrict a, float* __restrict b, float* __restrict c,
                        float* __restrict d) const {
        for (Index x = 0; x < width_; ++x) {
            a[x] = row[2 * x] - row[2 * x + 2];
            b[x] = row[2 * x + 1] + row[2 * x + 2];
            c[x] = row[2 * x + 2] - row[2 * x + 1];
            d[x] = row[2 * x + 1] - row[2 * x + 3];
        }
    }

    /// A stretch of sums for each channel of a group. Those twelve vectors stay in registers throughout.
    HWY_INLINE void multiply(Index part, Index first, Index place) const {
        const Floats tag;
        const float *weights = task_.transformed + (part * outputs_ + first) * inputs_,
                    *from = in_ + part * inStride_ + place;
        // NOLINTBEGIN(modernize-loop-convert): the macro unrolls its loops.
        Vector sums[group][together];
        RETICLE_EACH(c, group) RETICLE_EACH(i, together) sums[c][i] = hn::Zero(tag);
        for (Index channel = 0; channel < inputs_; ++channel, from += length_) {
            Vector values[together];
            RETICLE_EACH(i, together) values[i] = hn::Load(tag, from + i * lanes);
            RETICLE_EACH(c, group) {
                const Vector weight = hn::Set(tag, *weights++);
                RETICLE_EACH(i, together) sums[c][i] = hn::MulAdd(weight, values[i], sums[c][i]);
            }
        }
        // NOLINTEND(modernize-loop-convert)
        float* to = out_ + part * outStride_ + first * length_ + place;
        RETICLE_EACH(c, group) RETICLE_EACH(i, together) hn::Store(sums[c][i], tag, to + c * length_ + i * lanes);
    }

    void finishRow(Index channel, Index y) const {
        const Box& wanted = task_.output.box;
        const Range shared{std::max(2 * box_.x.begin, wanted.x.begin), std::min(2 * box_.x.end, wanted.x.end)};
        const float bias = task_.biases[channel], least = task_.rectifies ? 0 : -INFINITY;
        const Index stride = outStride_;
        for (Index row = 0; row < 2; ++row) {
            if (!wanted.y.contains(2 * y + row)) continue;
            const float* __restrict from = out_ + 4 * row * stride + channel * length_ + (y - box_.y.begin) * width_;
            float* __restrict results = rows_;
            const float sign = row == 0 ? 1 : -1;
            for (Index x = 0; x < width_; ++x) {
                const auto at = [&](Index part) {
                    return from[part * stride + x] +
                           sign * (from[(part + 4) * stride + x] + from[(part + 8) * stride + x]);
                };
                const float left = at(0) + at(1) + at(2) + bias, right = at(1) - at(2) - at(3) + bias;
                results[2 * x] = left > least ? left : least;
                results[2 * x + 1] = right > least ? right : least;
            }
            std::copy_n(results + (shared.begin - 2 * box_.x.begin), shared.size(),
                        &Grid<float>(task_.output).at(int(shared.begin), int(2 * y + row), int(channel)));
        }
    }

    const ConvolutionTask& task_;
    Box box_;
    Index width_, length_, inputs_, outputs_, inStride_, outStride_;
    float *in_, *out_; ///< By part of the transform, channel and square.
    float* rows_;
};

void convolveSquares(const ConvolutionTask& task, const Box& squares) {
    Squares(task, squares).convolve();
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(convolveSquares);

void convolveOnCpu(const ConvolutionTask& task, Progress& progress) {
    const Box& box = task.output.box;
    const Box squares{{box.x.begin / 2, divideUp(box.x.end, 2)}, {box.y.begin / 2, divideUp(box.y.end, 2)}};
    // So many squares keep the transformed maps within a core's own cache.
    const Index count = task.input.box.z.end > 32 ? 48 : 96, width = std::min(squares.x.size(), count);
    forEachBlock(squares, width, count / width, progress,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(convolveSquares)(task, block); });
}

std::vector<float> transformedWeights(const float* weights, Index inputs, Index outputs) {
    constexpr int group = ConvolutionTask::group;
    constexpr std::array<std::array<float, 3>, 4> matrix{{{1, 0, 0}, {0.5, 0.5, 0.5}, {0.5, -0.5, 0.5}, {0, 0, 1}}};
    std::vector<float> all(16 * inputs * outputs);
    for (Index part = 0; part < 16; ++part)
        for (Index tap = 0; tap < 9; ++tap) {
            const float factor = matrix[part / 4][tap / 3] * matrix[part % 4][tap % 3];
            for (Index index = 0; factor != 0 && index < inputs * outputs; ++index)
                all[part * inputs * outputs + index] +=
                    factor * weights[(index / group * 9 + tap) * group + index % group];
        }
    return all;
}

} // namespace reticle
#endif
