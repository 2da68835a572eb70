#include "filters/common/cpu.h"
#include "filters/tonemap/tonemap.h"

namespace reticle {
namespace {

template <int Channels>
[[gnu::flatten]] RETICLE_VECTORISED void luminanceTerms(const float* in, Index channelStride, bool logarithmic,
                                                        float* __restrict terms, Index width) {
    for (Index x = 0; x < width; ++x) {
        float samples[Channels];
        for (int c = 0; c < Channels; ++c) samples[c] = in[x + c * channelStride];
        terms[x] = luminanceTerm(samples, logarithmic);
    }
}

void sumLuminance(const LuminanceTask& task, Progress& progress) {
    const Box& box = task.input.box;
    forEachBlock(box, box.x.size(), 8, progress, [&](const Box& block) {
        const PaddedBlock<float> in(task.input, block, {});
        std::vector<float> terms(block.x.size());
        for (Index y = block.y.begin; y < block.y.end; ++y) {
            (box.c.size() == 1 ? luminanceTerms<1> : luminanceTerms<3>)(in.row(y, block.z.begin), in.channelStride(),
                                                                        task.logarithmic, terms.data(), block.x.size());
            RowSum row;
            for (const float term : terms)
                if (!std::isnan(term)) row = {row.sum + term, row.count + 1};
            task.rows[(block.z.begin - box.z.begin) * box.y.size() + y - box.y.begin] = row;
        }
    });
}

template <int Channels>
[[gnu::flatten]] RETICLE_VECTORISED void luminances(const float* in, Index channelStride, float* __restrict out,
                                                    Index count) {
    for (Index i = 0; i < count; ++i) {
        float light[Channels];
        for (int c = 0; c < Channels; ++c) light[c] = lightOf(in[i + c * channelStride]);
        out[i] = luminanceOf(light);
    }
}

/// `luminance` is laid out as one channel of `in`, and is read by the local operator alone.
template <ToneOperator Operator, int Channels>
[[gnu::flatten]] RETICLE_VECTORISED void mapRow(const TonemapTask& shared, const PaddedBlock<float>& block,
                                                const float* in, const float* luminance, int x0, int y, int width,
                                                float* __restrict out) {
    const TonemapTask task = shared;
    const Index up = block.rowStride(), channelStride = block.channelStride(), outStride = task.output.channelStride;
#pragma GCC ivdep
    for (int x = 0; x < width; ++x) {
        float light[Channels], around = 0;
        for (int c = 0; c < Channels; ++c) light[c] = lightOf(in[x + c * channelStride]);
        if constexpr (Operator == ToneOperator::Pattanaik) {
            const float* at = luminance + x;
            const float sum = at[-up - 1] + at[-up] + at[-up + 1] + at[-1] + at[1] + at[up - 1] + at[up] + at[up + 1];
            around = onRim(task.image, x0 + x, y) ? luminanceOf(light) : sum / 8;
        }
        mapTone<Operator>(task, light, around);
        for (int c = 0; c < Channels; ++c) out[x + c * outStride] = light[c];
    }
}

template <ToneOperator Operator, int Channels>
void mapBlock(const TonemapTask& task, const Box& block) {
    const PaddedBlock<float> in(task.input, block, {1, 1});
    const float* first = in.row(block.y.begin - 1, block.z.begin) - 1;
    std::vector<float> luminance(in.planeStride());
    if (Operator == ToneOperator::Pattanaik)
        luminances<Channels>(first, in.channelStride(), luminance.data(), in.planeStride());
    for (Index y = block.y.begin; y < block.y.end; ++y) {
        const float* row = in.row(y, block.z.begin);
        mapRow<Operator, Channels>(task, in, row, &luminance[row - first], int(block.x.begin), int(y),
                                   int(block.x.size()),
                                   &Grid<float>(task.output).at(int(block.x.begin), int(y), int(block.z.begin)));
    }
}

void mapTones(const TonemapTask& task, Progress& progress) {
    visitToneKernel(task, [&]<ToneOperator Operator, int Channels>() {
        forEachBlock(task.output.box, 512, 24, progress,
                     [&](const Box& block) { mapBlock<Operator, Channels>(task, block); });
    });
}

} // namespace

void addTonemapCpuKernels(Device& device) {
    device.addKernel<LuminanceTask>(sumLuminance);
    device.addKernel<TonemapTask>(mapTones);
}

} // namespace reticle
