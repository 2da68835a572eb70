#include "filters/convert/convert.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int rows = 4;

__global__ void convertKernel(int3 origin, const __grid_constant__ ConvertTask task, int channel) {
    const int3 at = threadPixel<4, rows>(origin);
    double values[rows][4];
    visitType(task.input.type, [&]<class T>(T) {
        for (int row = 0; row < rows; ++row) {
            const Quad<T> quad = loadQuad<T>(task.input, at.x, at.y + row, at.z, channel);
            for (int i = 0; i < 4; ++i) values[row][i] = quad[i];
        }
    });
    visitType(task.output.type, [&]<class T>(T) {
        const Grid<T> out(task.output);
#pragma unroll
        for (int row = 0; row < rows; ++row) {
            Quad<T> quad;
            for (int i = 0; i < 4; ++i) quad[i] = roundTo<T>(task(values[row][i]));
            // The output may be a part of a wider tile.
            if (at.x >= out.x0 && at.x + 4 <= out.x1) {
                storeQuad(out, at.x, at.y + row, at.z, channel, quad);
                continue;
            }
            for (int i = 0; i < 4; ++i)
                if (holds(out, at.x + i, at.y + row)) out.at(at.x + i, at.y + row, at.z, channel) = quad[i];
        }
    });
}

void convert(CudaDevice& device, const ConvertTask& task, Job& job) {
    for (int channel = 0; channel < task.output.box.c.size(); ++channel)
        launchOver(device, job, task.output.box, {{32, 8}, 128, 8 * rows, 200}, convertKernel, task, channel);
}

} // namespace

void addConvertKernels(CudaDevice& device) {
    addKernel(device, convert);
}

void requireKernelsForThisGpu() {
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, convertKernel));
}

} // namespace reticle
