#include "filters/pointwise/functions.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int rows = 2;

template <class Function>
__global__ void pointKernel(int3 origin, const __grid_constant__ PointTask<Function> task) {
    constexpr int operands = Function::operands;
    const int3 at = threadPixel<4, rows>(origin);
    double quads[operands][rows][4], results[rows][4];
#pragma unroll
    for (int operand = 0; operand < operands; ++operand) {
        for (auto& quad : quads[operand])
            for (double& value : quad) value = task.numbers[operand];
        if (task.inputs[operand].data) loadQuads(task.inputs[operand], at, 0, quads[operand]);
    }
#pragma unroll
    for (int index = 0; index < rows * 4; ++index) {
        double values[operands];
        for (int operand = 0; operand < operands; ++operand) values[operand] = quads[operand][index / 4][index % 4];
        results[index / 4][index % 4] = applied(task.function, values);
    }
    storeQuads<rows>(task.output, at, 0, [&](int row, int i) { return results[row][i]; });
}

template <class Function>
void apply(CudaDevice& device, const PointTask<Function>& task, Progress& progress) {
    launchOver(device, progress, task.output.box, {{32, 8}, 128, 8 * rows, 400}, pointKernel<Function>, task);
}

template <class... Functions>
void addKernels(CudaDevice& device, PointFunctions<Functions...>) {
    (addKernel(device, apply<Functions>), ...);
}

} // namespace

void addPointwiseKernels(CudaDevice& device) {
    addKernels(device, AllPointFunctions{});
}

} // namespace reticle
