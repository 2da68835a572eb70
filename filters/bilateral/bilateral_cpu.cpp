#include "filters/bilateral/bilateral.h"
#include "filters/common/channel_operation.h"
#include "filters/common/cpu.h"
#include "filters/common/fast_math.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filters/bilateral/bilateral_cpu.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;

/// As fast::exp2, for x up to 0.
HWY_INLINE Vector exp2(Vector x) {
    const Floats d;
    const hn::RebindToUnsigned<Floats> bits;
    const Vector shifter = hn::Set(d, 0x1.8p23f + 127);
    // Far enough down to be negligible, and high enough that no product becomes a slow denormal.
    const Vector least = hn::Set(d, -60.f), bounded = hn::Max(x, least), shifted = bounded + shifter;
    const Vector fraction = bounded - (shifted - shifter);
    Vector power = hn::Set(d, fast::exp2Series[1]);
    for (size_t i = 2; i < fast::exp2Series.size(); ++i)
        power = hn::MulAdd(power, fraction, hn::Set(d, fast::exp2Series[i]));
    return hn::IfThenElseZero(x > least, power * hn::BitCast(d, hn::ShiftLeft<23>(hn::BitCast(bits, shifted))));
}

/// Two pixels weigh each other alike, so within a plane each pair needs only one exponential: a pixel hands the weight
/// on to those after it. What a pixel is handed adds up in the same order however the image is cut.
template <int Channels>
class BlockFilter {
public:
    BlockFilter(const BilateralTask& task, const Box& block)
        : task_(task),
          block_(block),
          radius_(task.radius),
          samples_(task.input, block, radius_),
          length_(samples_.rowStride()),
          sums_((radius_.y + 2) * (Channels + 1) * length_) {
        for (int dy = -radius_.y; dy <= radius_.y; ++dy) alongY_.push_back(exponent(dy, 1));
    }

    void run() {
        for (Index y = block_.y.begin - radius_.y; y < block_.y.end; ++y) {
            const auto firstDy = int(std::max<Index>(block_.y.begin - y, 0));
            std::fill_n(sumsOf(own()), (Channels + 1) * length_, 0);
            for (int dx = -radius_.x; dx <= radius_.x; ++dx) {
                weigh<true>(y, dx, std::max(firstDy, int(dx <= 0)), 0);
                for (int dz = -radius_.z; dz <= radius_.z && firstDy == 0; ++dz)
                    if (dz != 0) weigh<false>(y, dx, -radius_.y, dz);
            }
            if (firstDy == 0) finish(y);
            std::fill_n(sumsOf(handedTo(y)), (Channels + 1) * length_, 0);
        }
    }

private:
    float exponent(int offset, int axis) const { return -float(std::pow(offset * task_.spaceScale[axis], 2)); }
    Index own() const { return radius_.y + 1; }
    Index handedTo(Index y) const { return (y - block_.y.begin + radius_.y) % (radius_.y + 1); }
    /// A row for each channel's weighted differences, and one for the weights. They begin a radius before the block.
    float* sumsOf(Index slot) { return &sums_[slot * (Channels + 1) * length_]; }

    /// Weighs a row's pixels against a column of their neighbours, from `firstDy` down.
    template <bool HandsOn>
    void weigh(Index y, int dx, int firstDy, int dz) {
        const Floats d;
        const Vector scale = hn::Set(d, float(task_.rangeScale));
        const float alongXZ = exponent(dx, 0) + exponent(dz, 2);
        const Index length = length_, channelStride = samples_.channelStride();
        const int taps = radius_.y + 1 - firstDy;
        float exponents[2 * largestRadius + 1];
        float* handed[2 * largestRadius + 1];
        for (int tap = 0; tap < taps; ++tap) {
            exponents[tap] = alongXZ + alongY_[radius_.y + firstDy + tap];
            if (HandsOn) handed[tap] = sumsOf(handedTo(y + firstDy + tap)) + radius_.x + dx;
        }
        const float* centres = samples_.row(y, block_.z.begin);
        const float* neighbours = centres + dx + firstDy * length + dz * samples_.planeStride();
        float* own = sumsOf(this->own()) + radius_.x;

        const Index end = block_.x.size() + std::max(-dx, 0);
        for (Index x = std::min(-dx, 0); x < end; x += Index(hn::Lanes(d))) {
            Vector centre[Channels], sums[Channels + 1];
            for (int c = 0; c < Channels; ++c) centre[c] = hn::LoadU(d, centres + x + c * channelStride);
            for (int c = 0; c <= Channels; ++c) sums[c] = hn::LoadU(d, own + x + c * length);
            for (int tap = 0; tap < taps; ++tap) {
                Vector differences[Channels], power = hn::Set(d, exponents[tap]);
                for (int c = 0; c < Channels; ++c) {
                    differences[c] = hn::LoadU(d, neighbours + x + tap * length + c * channelStride) - centre[c];
                    const Vector scaled = differences[c] * scale;
                    power = hn::NegMulAdd(scaled, scaled, power);
                }
                const Vector weight = exp2(power);
                for (int c = 0; c < Channels; ++c) sums[c] = hn::MulAdd(weight, differences[c], sums[c]);
                sums[Channels] += weight;
                if constexpr (HandsOn) {
                    float* other = handed[tap] + x;
                    for (int c = 0; c < Channels; ++c, other += length)
                        hn::StoreU(hn::NegMulAdd(weight, differences[c], hn::LoadU(d, other)), d, other);
                    hn::StoreU(hn::LoadU(d, other) + weight, d, other);
                }
            }
            for (int c = 0; c <= Channels; ++c) hn::StoreU(sums[c], d, own + x + c * length);
        }
    }

    void finish(Index y) {
        const Index width = block_.x.size(), weights = Channels * length_;
        const auto z = int(block_.z.begin);
        float* __restrict own = sumsOf(this->own()) + radius_.x;
        const float* __restrict handed = sumsOf(handedTo(y)) + radius_.x;
        int notFinite = 0;
        for (int c = 0; c < Channels; ++c) {
            const float* centres = samples_.row(y, z) + c * samples_.channelStride();
            for (Index x = 0, i = c * length_; x < width; ++x, ++i) {
                own[i] = centres[x] + (own[i] + handed[i]) / (own[weights + x] + handed[weights + x] + 1);
                notFinite |= int(!isFinite(own[i]));
            }
            storeRow(own + c * length_, task_.output, block_.x, int(y), z, c);
        }
        if (notFinite == 0 || task_.input.type != SampleType::Float32) return;
        for (int c = 0; c < Channels; ++c)
            for (Index x = 0; x < width; ++x)
                if (!isFinite(own[c * length_ + x]))
                    bilateralCarefully<float>(task_, int(block_.x.begin + x), int(y), z);
    }

    const BilateralTask& task_;
    Box block_;
    Radius radius_;
    PaddedBlock<float> samples_;
    Index length_;
    std::vector<float> sums_, alongY_;
};

void bilateralBlock(const BilateralTask& task, const Box& block) {
    if (task.channels() == 1)
        BlockFilter<1>(task, block).run();
    else
        BlockFilter<3>(task, block).run();
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(bilateralBlock);

void bilateralOnCpu(const BilateralTask& task, Job& job) {
    if (!task.suitsFloat()) {
        visitType(task.input.type, [&]<class T>(T) {
            forEachPixel(task.output.box, job, [&](int x, int y, int z) { bilateralCarefully<T>(task, x, y, z); });
        });
        return;
    }
    // Large windows get low blocks, which keeps cancelling prompt.
    const Index taps = Box{{0, 1}, {0, 1}}.grown(task.radius).count();
    forEachBlock(task.output.box, 256, std::clamp<Index>(400'000 / taps, 1, 96), job,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(bilateralBlock)(task, block); });
}

} // namespace reticle
#endif
