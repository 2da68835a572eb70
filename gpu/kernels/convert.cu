#include "filters/common/convert_task.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int rows = 4;

__global__ void convertKernel(int3 origin, const __grid_constant__ ConvertTask task, int channel) {
    const int3 at = threadPixel<4, rows>(origin);
    double values[rows][4];
    loadQuads(task.input, at, channel, values);
    storeQuads<rows>(task.output, at, channel, [&](int row, int i) { return task(values[row][i]); });
}

void convert(CudaDevice& device, const ConvertTask& task, Progress& progress) {
    for (int channel = 0; channel < task.output.box.c.size(); ++channel)
        launchOver(device, progress, task.output.box, {{32, 8}, 128, 8 * rows, 200}, convertKernel, task, channel);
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
