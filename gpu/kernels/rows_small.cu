// Squares of 3×3 and 5×5, which only memory should hold back: a thread takes a column of quads, and the lanes beside it
// bring the columns to its sides.

#include "gpu/kernels/fold_values.cuh"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

/// Two idle lanes at each end, where one would do, let a warp write whole sectors.
constexpr int rows = 8, warps = 4, idle = 2, width = 4 * (32 - 2 * idle);

template <class Real, int Reach>
struct Square {
    FoldValues<Real> values;
    Real weightsX[Reach + 1], weightsY[Reach + 1];
};

template <int Reach, class Real, class At>
__device__ Real foldRound(const At& at, const Real* weights) {
    Real sofar = FoldValues<Real>::sums ? weights[0] * at(0) : at(0);
    for (int tap = 1; tap <= Reach; ++tap) sofar = FoldValues<Real>::folded(sofar, weights[tap], at(-tap), at(tap));
    return sofar;
}

template <class T, class Real, int Reach>
__global__ void __launch_bounds__(32 * warps, 6)
    squareKernel(int3 origin, Grid<const T> in, Grid<T> out, const __grid_constant__ Square<Real, Reach> square) {
    const int lane = int(threadIdx.x), x = origin.x + int(blockIdx.x) * width + 4 * (lane - idle);
    const int top = origin.y + int(blockIdx.y * warps + threadIdx.y) * rows, z = origin.z + int(blockIdx.z);
    Quad<T> quads[rows + 2 * Reach];
#pragma unroll
    for (int row = 0; row < rows + 2 * Reach; ++row) quads[row] = loadQuad(in, x, top + row - Reach, z);
    if (x < in.x0 || x + 4 > in.x1) {
#pragma unroll
        for (int row = 0; row < rows + 2 * Reach; ++row) quads[row] = repeatEdges(in, x, quads[row]);
    }

#pragma unroll
    for (int row = 0; row < rows; ++row) {
        Real columns[4 + 2 * Reach], results[4];
        for (int i = 0; i < 4; ++i)
            columns[Reach + i] = foldRound<Reach>(
                [&](int dy) { return square.values.entered(quads[row + Reach + dy][i]); }, square.weightsY);
        for (int i = 0; i < Reach; ++i) {
            columns[i] = __shfl_up_sync(~0U, columns[4 + i], 1);
            columns[Reach + 4 + i] = __shfl_down_sync(~0U, columns[Reach + i], 1);
        }
        for (int i = 0; i < 4; ++i)
            results[i] = foldRound<Reach>([&](int dx) { return columns[Reach + i + dx]; }, square.weightsX);
        square.values.divide(results);
        if (lane >= idle && lane < 32 - idle)
            storeQuadsAs<T, 1>(out, {x, top + row, z}, 0,
                               [&](int, int i) { return square.values.template left<T>(results[i]); });
    }
}

template <class Real, int Reach>
bool tryReach(CudaDevice& device, const RowsTask& task, Progress& progress) {
    if (task.radius() != Radius{Reach, Reach}) return false;
    Square<Real, Reach> square{foldValuesOf<Real>(task)};
    std::ranges::copy(task.weightsX, square.weightsX);
    std::ranges::copy(task.weightsY, square.weightsY);
    visitNativeType(task.input.type, [&]<class T>(T) {
        launchOver(device, progress, task.output.box, {{32, warps}, width, warps * rows, 50},
                   squareKernel<T, Real, Reach>, task.input, task.output, square);
    });
    return true;
}

} // namespace

bool trySmallSquare(CudaDevice& device, const RowsTask& task, Progress& progress) {
    if (task.stairs.size() > 1 || task.inDouble || !isNative(task.input.type) || task.output.type != task.input.type)
        return false;
    if (task.fold == Fold::Sum)
        return tryReach<float, 1>(device, task, progress) || tryReach<float, 2>(device, task, progress);
    return tryReach<unsigned, 1>(device, task, progress) || tryReach<unsigned, 2>(device, task, progress);
}

} // namespace reticle
