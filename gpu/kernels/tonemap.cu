#include "filters/tonemap/tonemap.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int warp = 32, threadRows = 4, threads = warp * threadRows, rows = 2;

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

void sumLuminance(CudaDevice& device, const LuminanceTask& task, Progress& progress) {
    const Box& box = task.input.box;
    const Tile sums = device.allocate({{0, Index(task.rows.size_bytes())}, {0, 1}}, SampleType::UInt8);
    visitNativeType(task.input.type, [&]<class T>(T) {
        launchOver(device, progress, box, {{warp, threadRows}, int(box.x.size()), threadRows, 200},
                   box.c.size() == 1 ? luminanceKernel<T, 1> : luminanceKernel<T, 3>, task.input, task.logarithmic,
                   reinterpret_cast<RowSum*>(sums.data));
    });
    device.fetch(sums, task.rows.data());
}

/// The light of a thread's pixels, and the luminance of those and of their neighbours.
/// What it holds from beyond the input is never used: a pixel that has such a neighbour is on the image's rim.
template <int Channels>
struct Neighbourhood {
    /// Only the local operator needs the margin.
    template <class T>
    __device__ Neighbourhood(const Grid<const T>& in, int3 at, bool withMargin) {
        const int lane = int(threadIdx.x), first = at.x - 4 * lane;
        float outer[Channels]{};
        // The columns beside the warp, a pixel to a lane; its lanes pass each other the rest.
        for (int c = 0; withMargin && c < Channels; ++c)
            outer[c] = lightOf(
                in.nearest(lane % 2 == 0 ? first - 1 : first + 4 * warp, at.y - 1 + lane / 2 % (rows + 2), at.z, c));
#pragma unroll
        for (int y = 0; y < rows + 2; ++y) {
            for (int c = 0; c < Channels; ++c) {
                const Quad<T> quad = loadQuad(in, at.x, at.y + y - 1, at.z, c);
                for (int x = 0; x < 4; ++x) light[y][x][c] = lightOf(quad[x]);
            }
            for (int x = 0; x < 4; ++x) luminance[y][x + 1] = luminanceOf(light[y][x]);
        }
#pragma unroll
        for (int y = 0; withMargin && y < rows + 2; ++y) {
            const float beside = __shfl_sync(~0U, luminanceOf(outer), 2 * y + (lane > 0));
            const float left = __shfl_up_sync(~0U, luminance[y][4], 1),
                        right = __shfl_down_sync(~0U, luminance[y][1], 1);
            luminance[y][0] = lane == 0 ? beside : left;
            luminance[y][5] = lane == warp - 1 ? beside : right;
        }
    }

    __device__ float around(int x, int y) const {
        float sum = 0;
        for (int i = 0; i < 9; ++i)
            if (i != 4) sum += luminance[y + i / 3][x + i % 3];
        return sum / 8;
    }

    float light[rows + 2][4][Channels], luminance[rows + 2][6]{};
};

template <class T, ToneOperator Operator, int Channels>
__global__ void __launch_bounds__(threads, 8) tonemapKernel(int3 origin, const __grid_constant__ TonemapTask task) {
    const int3 at = threadPixel<4, rows>(origin);
    Neighbourhood<Channels> near(Grid<const T>(task.input), at, Operator == ToneOperator::Pattanaik);
#pragma unroll
    for (int y = 0; y < rows; ++y) {
        Quad<float> tones[Channels];
#pragma unroll
        for (int x = 0; x < 4; ++x) {
            auto& light = near.light[y + 1][x];
            mapTone<Operator>(task, light,
                              onRim(task.image, at.x + x, at.y + y) ? luminanceOf(light) : near.around(x, y));
            for (int c = 0; c < Channels; ++c) tones[c][x] = light[c];
        }
        for (int c = 0; c < Channels; ++c) storeQuad<float>(task.output, at.x, at.y + y, at.z, c, tones[c]);
    }
}

template <class T>
void mapTonesOf(CudaDevice& device, const TonemapTask& task, Progress& progress) {
    visitToneKernel(task, [&]<ToneOperator Operator, int Channels>() {
        launchOver(device, progress, task.output.box, {{warp, threadRows}, 4 * warp, rows * threadRows, 400},
                   tonemapKernel<T, Operator, Channels>, task);
    });
}

void mapTones(CudaDevice& device, const TonemapTask& task, Progress& progress) {
    visitNativeType(task.input.type, [&]<class T>(T) { mapTonesOf<T>(device, task, progress); });
}

} // namespace

void addTonemapKernels(CudaDevice& device) {
    addKernel(device, sumLuminance);
    addKernel(device, mapTones);
}

} // namespace reticle
