#include "filters/bilateral/bilateral.h"
#include "filters/common/channel_operation.h"
#include "filters/common/cpu.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filters/bilateral/bilateral_cpu.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "filters/common/vectors_inl.h"

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {
namespace {

/// Two pixels weigh each other alike, so within a plane each pair needs only one exponential: a pixel hands the weight
/// on to those after it. What a pixel is handed adds up in the same order however the image is cut.
///
/// Bytes are scaled beforehand, which would cost wider samples precision.
template <int Channels, bool Bytes>
class BlockFilter {
public:
    /// So many rows, from a multiple of it on, share the loads and stores of their neighbours.
    static constexpr int together = Channels == 1 && HWY_MAX_BYTES >= 64 ? 3 : 2;

    BlockFilter(const BilateralTask& task, const Box& block)
        : task_(task),
          block_(block),
          radius_(task.radius),
          samples_(task.input, block.grown({0, together - 1}), radius_),
          length_(samples_.rowStride()),
          sums_((radius_.y + 2 * together) * (Channels + 1) * length_),
          exponents_(2 * radius_.y + 1) {
        if (Bytes)
            for (const auto scale = float(task.rangeScale); float& sample : samples_.samples()) sample *= scale;
    }

    void run() {
        for (Index y = roundDown(block_.y.begin - radius_.y, together); y < block_.y.end; y += together) {
            for (int dx = -radius_.x; dx <= radius_.x; ++dx) {
                weigh<true>(y, dx, int(dx <= 0), 0);
                for (int dz = -radius_.z; dz <= radius_.z && y + together > block_.y.begin; ++dz)
                    if (dz != 0) weigh<false>(y, dx, -radius_.y, dz);
            }
            for (int row = 0; row < together; ++row) {
                if (block_.y.contains(y + row)) finish(y + row, sumsOf(row));
                for (const Index slot : {Index(row), handedTo(y + row)})
                    std::fill_n(sumsOf(slot) - radius_.x, (Channels + 1) * length_, 0);
            }
        }
    }

private:
    float exponent(int offset, int axis) const {
        return -float(offset * offset * task_.spaceScale[axis] * task_.spaceScale[axis]);
    }
    /// The first slots are for the rows' own sums.
    Index handedTo(Index y) const {
        return together + (y - block_.y.begin + radius_.y + together) % (radius_.y + together);
    }
    /// A row for each channel's weighted differences, and one for the weights. They begin a radius before the block.
    float* sumsOf(Index slot) { return &sums_[slot * (Channels + 1) * length_ + radius_.x]; }

    /// Some pixels of a row, and the sums of their weighted differences and of their weights.
    struct Pixels {
        Vector values[Channels], sums[Channels + 1];
    };

    static HWY_INLINE void pair(Pixels (&own)[together], Pixels (&other)[together], Vector alongSpace, Vector scale) {
        // Far enough down to be negligible, and high enough that no product becomes a slow denormal.
        const Vector least = hn::Set(Floats(), -60.f);
        Vector differences[together][Channels], exponents[together], weights[together];
        RETICLE_EACH(row, together) {
            exponents[row] = alongSpace;
            RETICLE_EACH(c, Channels) {
                differences[row][c] = other[row].values[c] - own[row].values[c];
                const Vector scaled = Bytes ? differences[row][c] : differences[row][c] * scale;
                exponents[row] = hn::NegMulAdd(scaled, scaled, exponents[row]);
            }
            exponents[row] = hn::Max(exponents[row], least);
        }
        exp2(exponents, weights);
        RETICLE_EACH(row, together) {
            const Vector weight = Bytes ? weights[row] : hn::IfThenElseZero(exponents[row] > least, weights[row]);
            RETICLE_EACH(c, Channels) {
                own[row].sums[c] = hn::MulAdd(weight, differences[row][c], own[row].sums[c]);
                other[row].sums[c] = hn::NegMulAdd(weight, differences[row][c], other[row].sums[c]);
            }
            own[row].sums[Channels] += weight;
            other[row].sums[Channels] += weight;
        }
    }

    /// Weighs the pixels of some rows against a column of their neighbours, from `firstDy` down.
    template <bool HandsOn>
    void weigh(Index y, int dx, int firstDy, int dz) {
        const Floats d;
        const Vector scale = hn::Set(d, float(task_.rangeScale));
        const Index length = length_, channelStride = samples_.channelStride();
        // Rows above the block matter only for what they hand into it.
        const Index lastDy =
            y + together > block_.y.begin ? radius_.y : std::min<Index>(radius_.y, block_.y.end - 1 - y);
        const int taps = int(lastDy) + 1 - firstDy, lines = taps + together - 1;
        const int firstTap = HandsOn ? int(std::max<Index>(block_.y.begin - y - firstDy - together + 1, 0)) : 0;
        if (firstTap >= taps) return;
        float* exponents = exponents_.data();
        for (int tap = 0; tap < taps; ++tap)
            exponents[tap] = exponent(dx, 0) + exponent(dz, 2) + exponent(firstDy + tap, 1);
        float* handed[largestRadius + together];
        for (int line = 0; HandsOn && line < lines; ++line) handed[line] = sumsOf(handedTo(y + firstDy + line)) + dx;
        const float* centres = samples_.row(y, block_.z.begin);
        const float* neighbours = centres + dx + firstDy * length + dz * samples_.planeStride();
        float* own = sumsOf(0);

        const auto load = [&](Pixels& pixels, const float* values, const float* sums, bool withSums) HWY_ATTR {
            RETICLE_EACH(c, Channels) pixels.values[c] = hn::LoadU(d, values + c * channelStride);
            RETICLE_EACH(c, Channels + 1) pixels.sums[c] = withSums ? hn::LoadU(d, sums + c * length) : hn::Zero(d);
        };
        const auto store = [&](const Pixels& pixels, float* sums) HWY_ATTR {
            RETICLE_EACH(c, Channels + 1) hn::StoreU(pixels.sums[c], d, sums + c * length);
        };

        const Index end = block_.x.size() + std::max(-dx, 0), slot = (Channels + 1) * length;
        for (Index x = std::min(-dx, 0); x < end; x += Index(hn::Lanes(d))) {
            const auto loadLine = [&](Pixels& pixels, int line) HWY_ATTR {
                load(pixels, neighbours + x + line * length, HandsOn ? handed[line] + x : nullptr, HandsOn);
            };
            // The braces avoid an implicit constructor, which on Arm lacks the instruction set of these functions.
            Pixels mine[together]{}, others[together]{};
            RETICLE_EACH(row, together) load(mine[row], centres + x + row * length, own + x + row * slot, true);
            RETICLE_EACH(row, together - 1) loadLine(others[row], firstTap + row);
            for (int tap = firstTap; tap < taps; ++tap) {
                loadLine(others[together - 1], tap + together - 1);
                pair(mine, others, hn::Set(d, exponents[tap]), scale);
                if (HandsOn) store(others[0], handed[tap] + x);
                RETICLE_EACH(row, together - 1) others[row] = others[row + 1];
            }
            RETICLE_EACH(row, HandsOn ? together - 1 : 0) store(others[row], handed[taps + row] + x);
            RETICLE_EACH(row, together) store(mine[row], own + x + row * slot);
        }
    }

    void finish(Index y, float* __restrict own) {
        const Index width = block_.x.size(), weights = Channels * length_;
        const auto z = int(block_.z.begin);
        const float* __restrict handed = sumsOf(handedTo(y));
        const float unscale = Bytes ? float(1 / task_.rangeScale) : 1;
        int notFinite = 0;
        for (int c = 0; c < Channels; ++c) {
            const float* centres = samples_.row(y, z) + c * samples_.channelStride();
            for (Index x = 0, i = c * length_; x < width; ++x, ++i) {
                own[i] = (centres[x] + (own[i] + handed[i]) / (own[weights + x] + handed[weights + x] + 1)) * unscale;
                if (!Bytes) notFinite |= int(!isFinite(own[i]));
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
    std::vector<float> sums_, exponents_;
};

void bilateralBlock(const BilateralTask& task, const Box& block) {
    if (task.channels() > 1)
        BlockFilter<3, false>(task, block).run();
    else if (bytesOf(task.input.type) == 1)
        BlockFilter<1, true>(task, block).run();
    else
        BlockFilter<1, false>(task, block).run();
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(bilateralBlock);

void bilateralOnCpu(const BilateralTask& task, Progress& progress) {
    if (!task.suitsFloat()) {
        visitType(task.input.type, [&]<class T>(T) {
            forEachPixel(task.output.box, progress, [&](int x, int y, int z) { bilateralCarefully<T>(task, x, y, z); });
        });
        return;
    }
    // Large windows get low blocks, which keeps cancelling prompt.
    const Index taps = Box{{0, 1}, {0, 1}}.grown(task.radius).count();
    forEachBlock(task.output.box, task.radius.x <= 2 ? 1024 : 256, std::clamp<Index>(400'000 / taps, 1, 96), progress,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(bilateralBlock)(task, block); });
}

} // namespace reticle
#endif
