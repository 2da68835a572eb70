#include "filters/bilateral/bilateral.h"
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

template <int Channels>
void filterRow(const BilateralTask& task, const PaddedBlock<float>& block, const float* row, Index width, float* out,
               Index outStride) {
    const Floats d;
    const Radius radius = task.radius;
    const auto exponent = [&](int offset, int axis) { return -float(std::pow(offset * task.spaceScale[axis], 2)); };
    std::vector<float> alongX;
    for (int dx = -radius.x; dx <= radius.x; ++dx) alongX.push_back(exponent(dx, 0));
    const Vector scale = hn::Set(d, float(task.rangeScale));
    const Index channelStride = block.channelStride();

    for (Index x = 0; x < width; x += Index(hn::Lanes(d))) {
        Vector centre[Channels], sums[Channels], weights = hn::Zero(d);
        for (int c = 0; c < Channels; ++c) {
            centre[c] = hn::LoadU(d, row + x + c * channelStride);
            sums[c] = hn::Zero(d);
        }
        for (int dz = -radius.z; dz <= radius.z; ++dz)
            for (int dy = -radius.y; dy <= radius.y; ++dy) {
                const float* neighbour = row + x - radius.x + dy * block.rowStride() + dz * block.planeStride();
                const Vector alongYZ = hn::Set(d, exponent(dy, 1) + exponent(dz, 2));
                for (const float along : alongX) {
                    Vector differences[Channels], power = alongYZ + hn::Set(d, along);
                    for (int c = 0; c < Channels; ++c) {
                        differences[c] = hn::LoadU(d, neighbour + c * channelStride) - centre[c];
                        const Vector scaled = differences[c] * scale;
                        power = hn::NegMulAdd(scaled, scaled, power);
                    }
                    const Vector weight = exp2(power);
                    weights += weight;
                    for (int c = 0; c < Channels; ++c) sums[c] = hn::MulAdd(weight, differences[c], sums[c]);
                    ++neighbour;
                }
            }
        for (int c = 0; c < Channels; ++c) hn::StoreU(centre[c] + sums[c] / weights, d, out + x + c * outStride);
    }
}

void bilateralBlock(const BilateralTask& task, const Box& block) {
    const PaddedBlock<float> padded(task.input, block, task.radius);
    const Index width = block.x.size(), stride = width + PaddedBlock<float>::slack;
    const int z = int(block.z.begin);
    std::vector<float> out(stride * task.channels());
    for (int y = int(block.y.begin); y < block.y.end; ++y) {
        (task.channels() == 1 ? filterRow<1> : filterRow<3>)(task, padded, padded.row(y, z), width, out.data(), stride);
        for (int c = 0; c < task.channels(); ++c) storeRow(&out[c * stride], task.output, block.x, y, z, c);
        if (task.input.type != SampleType::Float32) continue;
        for (int c = 0; c < task.channels(); ++c)
            for (Index x = 0; x < width; ++x)
                if (!isFinite(out[c * stride + x])) bilateralCarefully<float>(task, int(block.x.begin + x), y, z);
    }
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
    forEachBlock(task.output.box, 256, std::clamp<Index>(200'000 / taps, 1, 64), job,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(bilateralBlock)(task, block); });
}

} // namespace reticle
#endif
