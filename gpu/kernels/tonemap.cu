#include "filters/tonemap/tonemap.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int warp = 32, threadRows = 4, rows = 2;

/// A warp takes a whole row, so the order of the additions depends on nothing but the image's width.
template <class T, int Channels>
__global__ void luminanceKernel(int3 origin, Grid<const T> in, bool logarithmic, RowSum* sums) {
    const int3 at = threadPixel<4>(origin);
    if (at.y < in.y0 || at.y >= in.y1) return;
    RowSum row;
#pragma unroll 4
    for (int x = at.x; x < in.x1; x += 4 * warp) {
        Quad<T> quads[Channels];
        for (int c = 0; c < Channels; ++c) quads[c] = loadQuad(in, x, at.y, at.z, c);
        for (int i = 0; i < 4; ++i) {
            float samples[Channels];
            for (int c = 0; c < Channels; ++c) samples[c] = quads[c][i];
            const float term = luminanceTerm(samples, logarithmic);
            const bool counts = x + i < in.x1 && !std::isnan(term);
            row = {row.sum + (counts ? term : 0), row.count + counts};
        }
    }
    for (int lanes = warp / 2; lanes > 0; lanes /= 2)
        row = {row.sum + __shfl_down_sync(~0U, row.sum, lanes), row.count + __shfl_down_sync(~0U, row.count, lanes)};
    if (threadIdx.x == 0) sums[Index(at.z - in.z0) * (in.y1 - in.y0) + at.y - in.y0] = row;
}

void sumLuminance(CudaDevice& device, const LuminanceTask& task, Job& job) {
    const Box& box = task.input.box;
    const Tile sums = device.allocate({{0, Index(task.rows.size_bytes())}, {0, 1}}, SampleType::UInt8);
    visitNativeType(task.input.type, [&]<class T>(T) {
        launchOver(device, job, box, {{warp, threadRows}, int(box.x.size()), threadRows, 200},
                   box.c.size() == 1 ? luminanceKernel<T, 1> : luminanceKernel<T, 3>, task.input, task.logarithmic,
                   reinterpret_cast<RowSum*>(sums.data));
    });
    device.fetch(sums, task.rows.data());
}

template <class T, ToneOperator Operator, int Channels>
__global__ void __launch_bounds__(warp* threadRows)
    tonemapKernel(int3 origin, const __grid_constant__ TonemapTask task) {
    const int3 at = threadPixel<4, rows>(origin);
    // The compiler drops the loads of a margin that a global operator does not read.
    Patch<T, rows> patches[Channels];
#pragma unroll
    for (int c = 0; c < Channels; ++c) patches[c].load(task.input, at.x, at.y, at.z, c);
    const auto luminanceAt = [&](int x, int y, float (&light)[Channels]) {
        for (int c = 0; c < Channels; ++c) light[c] = lightOf(patches[c].at(x, y));
        return luminanceOf(light);
    };
#pragma unroll
    for (int y = 0; y < rows; ++y) {
        Quad<float> tones[Channels];
#pragma unroll
        for (int x = 0; x < 4; ++x) {
            float light[Channels], around = 0;
#pragma unroll
            for (int i = 0; i < 9; ++i)
                if (i != 4) around += luminanceAt(x + i % 3 - 1, y + i / 3 - 1, light);
            const float here = luminanceAt(x, y, light);
            mapTone<Operator>(task, light, onRim(task.image, at.x + x, at.y + y) ? here : around / 8);
            for (int c = 0; c < Channels; ++c) tones[c][x] = light[c];
        }
        for (int c = 0; c < Channels; ++c) storeQuad<float>(task.output, at.x, at.y + y, at.z, c, tones[c]);
    }
}

template <class T>
void mapTonesOf(CudaDevice& device, const TonemapTask& task, Job& job) {
    visitToneKernel(task, [&]<ToneOperator Operator, int Channels>() {
        launchOver(device, job, task.output.box, {{warp, threadRows}, 4 * warp, rows * threadRows, 400},
                   tonemapKernel<T, Operator, Channels>, task);
    });
}

void mapTones(CudaDevice& device, const TonemapTask& task, Job& job) {
    visitNativeType(task.input.type, [&]<class T>(T) { mapTonesOf<T>(device, task, job); });
}

} // namespace

void addTonemapKernels(CudaDevice& device) {
    addKernel(device, sumLuminance);
    addKernel(device, mapTones);
}

} // namespace reticle
