#include "filters/common/cpu.h"
#include "filters/denoise/denoise.h"
#include "filters/denoise/windows.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filters/denoise/nlm_cpu.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "filters/common/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {
namespace {

/// So many vectors go in step.
constexpr int together = 4;
constexpr Index lanes = hn::MaxLanes(Floats()), group = together * lanes;

/// Takes a block through one offset after another, so that all of its pixels share their squared differences.
template <int Channels>
class BlockMeans {
public:
    BlockMeans(const WindowTask<NonLocalMeans<Channels>>& task, const Box& block)
        : task_(task),
          means_(task.function),
          block_(block),
          in_(task.input, block, means_.reach()),
          width_(roundUp(block.x.size(), group)),
          wide_(roundUp(block.x.size() + 2 * means_.patch.x, group)),
          squares_(wide_ * (block.y.size() + 2 * means_.patch.y)),
          columns_(wide_ + group),
          sums_((Channels + 1) * width_ * block.y.size()) {}

    void run(Progress& progress) {
        const Radius search = means_.search;
        for (int dz = -search.z; dz <= search.z; ++dz)
            for (int dy = -search.y; dy <= search.y; ++dy) {
                progress.check();
                for (int dx = -search.x; dx <= search.x; ++dx)
                    weigh(dx + dy * in_.rowStride() + dz * in_.planeStride());
            }
        for (Index y = block_.y.begin; y < block_.y.end; ++y)
            for (int c = 0; c < Channels; ++c) {
                const float *own = rowOf(y, 0, c), *total = sumsOf(y, Channels);
                float* shifts = sumsOf(y, c);
                for (Index x = 0; x < width_; ++x) shifts[x] = own[x] + (total[x] > 0 ? shifts[x] / total[x] : 0);
                storeRow(shifts, task_.output, block_.x, int(y), int(block_.z.begin), c);
            }
    }

private:
    const float* rowOf(Index y, int dz, int c) const {
        return in_.row(y, block_.z.begin + dz) + c * in_.channelStride();
    }
    /// A row for each channel's weighted differences, and one for the weights.
    float* sumsOf(Index y, int c) { return &sums_[((y - block_.y.begin) * (Channels + 1) + c) * width_]; }

    void weigh(Index offset) {
        const int radius = means_.patch.y;
        for (Index row = 0; row < block_.y.size() + 2 * radius; ++row) {
            findSquares(block_.y.begin - radius + row, offset, &squares_[row * wide_]);
            if (const Index top = row - 2 * radius; top >= 0)
                addWeighted(block_.y.begin + top, offset, &squares_[top * wide_]);
        }
    }

    /// Summed over the channels and over the patch's planes.
    void findSquares(Index y, Index offset, float* squares) const {
        const Floats d;
        const Vector scale = hn::Set(d, means_.scale);
        const Index count = wide_;
        bool isFirst = true;
        for (int c = 0; c < Channels; ++c)
            for (int dz = -means_.patch.z; dz <= means_.patch.z; ++dz, isFirst = false) {
                const float* own = rowOf(y, dz, c) - means_.patch.x;
                for (Index x = 0; x < count; x += lanes) {
                    const Vector difference = (hn::LoadU(d, own + x) - hn::LoadU(d, own + x + offset)) * scale;
                    const Vector sofar = isFirst ? hn::Zero(d) : hn::LoadU(d, squares + x);
                    hn::StoreU(hn::MulAdd(difference, difference, sofar), d, squares + x);
                }
            }
    }

    static HWY_INLINE void sumAlong(const float* first, Index stride, int radius, Vector (&sums)[together]) {
        const Floats d;
        RETICLE_EACH(i, together) sums[i] = hn::LoadU(d, first + i * lanes);
        for (Index tap = 1; tap <= radius; ++tap) {
            const float* next = first + 2 * tap * stride;
            RETICLE_EACH(i, together)
            sums[i] += hn::LoadU(d, next - stride + i * lanes) + hn::LoadU(d, next + i * lanes);
        }
    }

    void addWeighted(Index y, Index offset, const float* squares) {
        const Floats d;
        const NonLocalMeans<Channels> means = means_;
        const Index wide = wide_, width = width_, channelStride = in_.channelStride();
        const float* own = rowOf(y, 0, 0);
        float *columns = columns_.data(), *sums = sumsOf(y, 0);
        Vector distances[together], exponents[together], weights[together];
        for (Index x = 0; x < wide; x += group) {
            sumAlong(squares + x, wide, means.patch.y, distances);
            RETICLE_EACH(i, together) hn::StoreU(distances[i], d, columns + x + i * lanes);
        }
        const Vector allowance = hn::Set(d, means.allowance), least = hn::Set(d, -means.largestExcess);
        for (Index x = 0; x < width; x += group) {
            sumAlong(columns + x, 1, means.patch.x, distances);
            RETICLE_EACH(i, together) exponents[i] = hn::Max(hn::Min(allowance - distances[i], hn::Zero(d)), least);
            exp2(exponents, weights);
            RETICLE_EACH(i, together) {
                const auto counts = allowance - distances[i] > least;
                const Index at = x + i * lanes;
                const auto add = [&](int c, Vector more) HWY_ATTR {
                    float* sum = sums + c * width + at;
                    hn::StoreU(hn::LoadU(d, sum) + hn::IfThenElseZero(counts, more), d, sum);
                };
                RETICLE_EACH(c, Channels) {
                    const float* centre = own + c * channelStride + at;
                    add(c, weights[i] * (hn::LoadU(d, centre + offset) - hn::LoadU(d, centre)));
                }
                add(Channels, weights[i]);
            }
        }
    }

    const WindowTask<NonLocalMeans<Channels>>& task_;
    NonLocalMeans<Channels> means_;
    Box block_;
    PaddedBlock<float> in_;
    Index width_, wide_;
    std::vector<float> squares_, columns_, sums_;
};

void greyMeans(const WindowTask<NonLocalMeans<1>>& task, const Box& block, Progress& progress) {
    BlockMeans<1>(task, block).run(progress);
}

void colourMeans(const WindowTask<NonLocalMeans<3>>& task, const Box& block, Progress& progress) {
    BlockMeans<3>(task, block).run(progress);
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(greyMeans);
HWY_EXPORT(colourMeans);

void addNonLocalMeansKernels(Device& device) {
    const auto add = [&]<class Task>(void (*means)(const Task&, const Box&, Progress&)) {
        device.addKernel<Task>([means](const Task& task, Progress& progress) {
            forEachBlock(task.output.box, 512, 32, progress, [&](const Box& block) { means(task, block, progress); });
        });
    };
    add(HWY_DYNAMIC_DISPATCH(greyMeans));
    add(HWY_DYNAMIC_DISPATCH(colourMeans));
}

} // namespace reticle
#endif
