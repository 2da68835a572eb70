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

/// A stretch of results for each channel of a group. Those twelve vectors stay in registers throughout.
HWY_INLINE void convolveStretch(const ConvolutionTask& task, Index first, const float* corner, Index rowStride,
                                Index channelStride, float* results, Index resultStride) {
    const Floats tag;
    const Index channels = task.input.box.z.end;
    const float* weights = task.weights + first * channels * 9;
    Vector sums[group][together];
    RETICLE_EACH(c, group) RETICLE_EACH(i, together) sums[c][i] = hn::Set(tag, task.biases[first + c]);
    for (Index channel = 0; channel < channels; ++channel, corner += channelStride)
        for (const float* row = corner; row < corner + 3 * rowStride; row += rowStride) RETICLE_EACH(x, 3) {
                Vector values[together];
                RETICLE_EACH(i, together) values[i] = hn::LoadU(tag, row + x + i * lanes);
                RETICLE_EACH(c, group) {
                    const Vector weight = hn::Set(tag, *weights++);
                    RETICLE_EACH(i, together) sums[c][i] = hn::MulAdd(weight, values[i], sums[c][i]);
                }
            }
    const Vector least = hn::Set(tag, task.rectifies ? 0 : -INFINITY);
    RETICLE_EACH(c, group)
    RETICLE_EACH(i, together) hn::StoreU(hn::Max(sums[c][i], least), tag, results + c * resultStride + i * lanes);
}

/// The block's rows lie end to end with their margins, so that a narrow map fills the vectors too.
void convolveBlock(const ConvolutionTask& task, const Box& block) {
    const Index width = block.x.size(), rowStride = width + 2, length = roundUp(block.y.size() * rowStride, stretch);
    // An odd number of cache lines keeps the channels from competing for the same places in the cache.
    const Index channelStride = roundUp(length + 2 * rowStride + 2, 16) | 16;
    std::vector<float> padded(channelStride * task.input.box.z.end), results(length * task.output.box.z.end);
    const View known = task.input.crop(block.grown({1, 1, 0}).with(Axis::Z, task.input.box.z));
    forEachRow(known.box, [&](Index y, Index z, Index c, Index t) {
        const Index place = (y - block.y.begin + 1) * rowStride + known.box.x.begin - block.x.begin + 1;
        std::copy_n(known.row<float>(y, z, c, t), known.box.x.size(), &padded[z * channelStride + place]);
    });
    for (Index place = 0; place < length; place += stretch)
        for (Index first = 0; first < task.output.box.z.end; first += group)
            convolveStretch(task, first, &padded[place], rowStride, channelStride, &results[first * length + place],
                            length);
    const View out = task.output.crop(block.with(Axis::Z, task.output.box.z));
    forEachRow(out.box, [&](Index y, Index z, Index c, Index t) {
        std::copy_n(&results[z * length + (y - block.y.begin) * rowStride], width, out.row<float>(y, z, c, t));
    });
}

} // namespace
} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reticle {

HWY_EXPORT(convolveBlock);

void convolveOnCpu(const ConvolutionTask& task, Progress& progress) {
    const Box plane = task.output.box.with(Axis::Z, {0, 1});
    const Index width = divideUp(plane.x.size(), divideUp(plane.x.size(), 128));
    forEachBlock(plane, width, task.input.box.z.end > 64 ? 4 : 6, progress,
                 [&](const Box& block) { HWY_DYNAMIC_DISPATCH(convolveBlock)(task, block); });
}

} // namespace reticle
#endif
