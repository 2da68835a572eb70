#include "filters/common/buffer.h"
#include "filters/separable/rows.h"
#include "gpu/kernels/kernels.h"

namespace reticle {
namespace {

constexpr int threads = 256, width = 768;

/// A RowsTask in device memory.
template <class Real>
struct Rows {
    View input, output;
    const Stair* stairs;
    int stairCount, reach;
    const Real *weightsX, *weightsY;
    Real divisor;
};

/// A block takes a stretch of one row. In shared memory are its columns' folds, and for a disc two more such rows.
template <Fold How, class Real>
__global__ void rowsKernel(int3 origin, const __grid_constant__ Rows<Real> task) {
    extern __shared__ double memory[];
    const int left = origin.x + int(blockIdx.x) * width, y = origin.y + int(blockIdx.y), z = origin.z + int(blockIdx.z);
    if (!task.output.box.y.contains(y)) return;
    const int count = min(width, int(task.output.box.x.end) - left), length = width + 2 * task.reach;
    Real *columns = reinterpret_cast<Real*>(memory) + task.reach, *joined = columns + length,
         *widened = joined + length;
    const auto weightOf = [](const Real* weights, int tap) { return How == Fold::Sum ? weights[tap] : Real(1); };

    for (int index = 0, margin = task.reach, height = 0; index < task.stairCount; ++index) {
        const Stair stair = task.stairs[index];
        visitType(task.input.type, [&]<class T>(T) {
            const Grid<const T> in(task.input);
            for (int i = int(threadIdx.x) - margin; i < count + margin; i += threads) {
                const T* column = &in.nearest(left + i, y, z);
                Real sofar = index == 0 ? weightOf(task.weightsY, 0) * Real(*column) : columns[i];
                for (int tap = height + 1; tap <= stair.height; ++tap)
                    sofar = folded<How>(sofar, weightOf(task.weightsY, tap),
                                        Real(column[max(-tap, in.y0 - y) * in.rowStride]),
                                        Real(column[min(tap, in.y1 - 1 - y) * in.rowStride]));
                columns[i] = sofar;
                if (index > 0) joined[i] = folded<How>(widened[i], Real(1), sofar, sofar);
            }
        });
        __syncthreads();
        margin -= stair.narrowing;
        height = stair.height;
        const Real* line = index == 0 ? columns : joined;
        for (int i = int(threadIdx.x) - margin; i < count + margin; i += threads) {
            Real sofar = weightOf(task.weightsX, 0) * line[i];
            for (int tap = 1; tap <= stair.narrowing; ++tap)
                sofar = folded<How>(sofar, weightOf(task.weightsX, tap), line[i - tap], line[i + tap]);
            if (index + 1 < task.stairCount)
                widened[i] = sofar;
            else if (left + i >= task.output.box.x.begin)
                visitType(task.output.type, [&]<class T>(T) {
                    Grid<T>(task.output).at(left + i, y, z) =
                        roundTo<T>(task.divisor == 1 ? sofar : sofar / task.divisor);
                });
        }
        __syncthreads();
    }
}

void foldRows(CudaDevice& device, const RowsTask& task, Progress& progress) {
    if (trySmallSquare(device, task, progress) || tryStrips(device, task, progress)) return;
    visitFold(task, [&]<Fold How, class Real>(std::integral_constant<Fold, How>, Real) {
        std::vector<Real> both(task.weightsX.begin(), task.weightsX.end());
        both.insert(both.end(), task.weightsY.begin(), task.weightsY.end());
        const Buffer<Real> weights(device, both);
        const Buffer<Stair> stairs(device, task.stairs);
        const Radius radius = task.radius();
        const Rows<Real> rows{task.input,
                              task.output,
                              stairs.data(),
                              int(stairs.size()),
                              radius.x,
                              weights.data(),
                              weights.data() + task.weightsX.size(),
                              Real(task.divisor)};
        const size_t shared = (stairs.size() > 1 ? 3 : 1) * (width + 2 * radius.x) * sizeof(Real);
        inBands(device, progress, task.output.box, {threads, width, 1, 100 + 40.0 * (radius.x + radius.y)},
                [&](dim3 blocks, int3 origin) {
                    rowsKernel<How><<<blocks, threads, shared, device.stream()>>>(origin, rows);
                });
    });
}

} // namespace

void addRowKernels(CudaDevice& device) {
    addKernel(device, foldRows);
}

} // namespace reticle
