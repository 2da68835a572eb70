// Two pixels weigh each other alike, so each pair needs only one exponential. A thread has a column, and pairs its
// pixels with those further down it and in the columns to its right.

#include <numeric>

#include "filters/common/fast_math.h"
#include "gpu/kernels/bilateral.cuh"
#include "gpu/kernels/column.cuh"
#include "gpu/kernels/kernels.h"

namespace reticle {
namespace {

constexpr int threads = 256, rows = 12;

/// What a block knows of the rows that it is at, with `Reach` more above and below. It moves down a strip.
template <int Reach>
struct Band {
    static constexpr int height = rows + 2 * Reach, width = threads + Reach;

    /// Takes in the next rows of a column.
    template <class T>
    __device__ void advance(const Column<const T>& in, int column, float scale) {
        T fresh[rows];
        for (int row = 0; row < rows; ++row) fresh[row] = in[row];
#pragma unroll
        for (int row = 0; row < height; ++row) {
            const bool isNew = row + rows >= height;
            values[row][column] = isNew ? scale * toFloat(fresh[row + rows - height]) : values[row + rows][column];
            sums[row][column] = isNew ? float2{0, 1} : sums[row + rows][column];
        }
    }

    /// Pairs a thread's pixels with those of a column, from `FirstDy` rows down on.
    template <int FirstDy>
    __device__ void pair(const float (&centres)[rows], float2 (&own)[rows], int column, float alongX, float scaleY) {
        float exponents[Reach + 1];
        for (int dy = 0; dy <= Reach; ++dy) exponents[dy] = lessSquare(alongX, float(dy) * scaleY);
#pragma unroll
        for (int line = Reach + FirstDy; line < height; ++line) {
            const float value = values[line][column];
            float2 other = sums[line][column];
#pragma unroll
            for (int row = 0; row < rows; ++row) {
                const int dy = line - Reach - row;
                if (dy < FirstDy || dy > Reach) continue;
                const float difference = value - centres[row];
                const float weight = fast::exp2(lessSquare(exponents[dy < 0 ? -dy : dy], difference));
                own[row] = {fmaf(weight, difference, own[row].x), own[row].y + weight};
                other = {fmaf(weight, -difference, other.x), other.y + weight};
            }
            sums[line][column] = other;
        }
    }

    float values[height][width]; ///< Scaled.
    float2 sums[height][width];  ///< Of the weighted differences, and of the weights.
};

template <int Reach>
__global__ void __launch_bounds__(threads, Reach <= 5 ? 3 : 2)
    pairsKernel(int3 origin, const __grid_constant__ BilateralTask task, BilateralScales scales, int stripHeight) {
    extern __shared__ uint4 memory[];
    auto& band = *reinterpret_cast<Band<Reach>*>(memory);
    const int thread = int(threadIdx.x), z = origin.z + int(blockIdx.z);
    const int x = origin.x + int(blockIdx.x) * (threads - Reach) - Reach + thread;
    const int top = origin.y + int(blockIdx.y) * stripHeight,
              bottom = min(top + stripHeight, int(task.output.box.y.end));
    // Pairs are made from a multiple of `rows` on, so that they add up in one order however the image is cut.
    const int firstPaired = top - int(roundUp(Reach, rows));

    for (int y = firstPaired - int(roundUp(2 * Reach, rows)); y - Reach < bottom; y += rows) {
        visitNarrowType(task.input.type, [&]<class T>(T) {
            for (int column = thread; column < band.width; column += threads)
                band.template advance<T>({task.input, {x + column - thread, y + Reach, z}}, column, scales.range);
        });
        if (y < firstPaired) continue;

        float centres[rows];
        float2 own[rows]{};
        for (int row = 0; row < rows; ++row) centres[row] = band.values[Reach + row][thread];
        band.template pair<1>(centres, own, thread, 0, scales.y);
#pragma unroll 1
        for (int dx = 1; dx <= Reach; ++dx) {
            __syncthreads();
            band.template pair<-Reach>(centres, own, thread + dx, lessSquare(0, float(dx) * scales.x), scales.y);
        }
        __syncthreads();
        for (int row = 0; row < rows; ++row) {
            float2& sum = band.sums[Reach + row][thread];
            sum = {sum.x + own[row].x, sum.y + own[row].y};
        }

        // No later pair reaches the band's first rows.
        if (thread < Reach || !task.output.box.x.contains(x)) continue;
        visitNarrowType(task.input.type, [&]<class T>(T) {
            const Column<const T> in(task.input, {x, y - Reach, z});
            const Column<T> out(task.output, {x, y - Reach, z});
            const int first = max(top, int(task.output.box.y.begin)) - (y - Reach), end = bottom - (y - Reach);
            unsigned notFinite = 0;
            T means[rows];
#pragma unroll
            for (int row = 0; row < rows; ++row) {
                const float2 sum = band.sums[row][thread];
                const float mean = fmaf(sum.x, fast::divide(1, sum.y * scales.range), toFloat(in[row]));
                means[row] = fromMean<T>(mean);
                if (std::is_same_v<T, float>)
                    notFinite |= unsigned(!isFinite(mean) && row >= first && row < end) << row;
            }
#pragma unroll
            for (int row = 0; row < rows; ++row)
                if (T& place = out[row]; row >= first && row < end) place = means[row];
            for (; notFinite != 0; notFinite &= notFinite - 1)
                redoCarefully(task, x, y - Reach + __ffs(int(notFinite)) - 1, z);
        });
    }
}

template <int Reach>
bool tryReach(CudaDevice& device, const BilateralTask& task, Progress& progress) {
    constexpr size_t bytes = sizeof(Band<Reach>);
    if (task.radius != Radius{Reach, Reach} || bytes > device.sharedBytes()) return false;
    check(cudaFuncSetAttribute(pairsKernel<Reach>, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
    Box box = task.output.box;
    box.y.begin = roundDown(box.y.begin, std::lcm(rows, 8));
    // Tall strips spend less on their ends, and their number should fill the GPU a whole number of times.
    int together = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&together, pairsKernel<Reach>, threads, bytes));
    const Size size = box.size();
    const Index slots = Index(together) * device.multiprocessors(),
                columns = divideUp(size.x, threads - Reach) * size.z;
    const Index strips = std::max<Index>(divideUp(columns * size.y, slots * 600) * slots / columns, 1);
    const auto height = int(std::clamp<Index>(roundUp(divideUp(size.y, strips), rows), 36, 1200));
    inBands(device, progress, box, {threads, threads - Reach, height, 5.0 * double(task.radius.count())},
            [&](dim3 blocks, int3 origin) {
                pairsKernel<Reach>
                    <<<blocks, threads, bytes, device.stream()>>>(origin, task, BilateralScales(task), height);
            });
    return true;
}

template <int... Reaches>
bool tryReaches(CudaDevice& device, const BilateralTask& task, Progress& progress) {
    return (tryReach<Reaches>(device, task, progress) || ...);
}

} // namespace

bool tryBilateralInPairs(CudaDevice& device, const BilateralTask& task, Progress& progress) {
    return task.channels() == 1 && suitsColumns(task.input) && suitsColumns(task.output) &&
           tryReaches<3, 4, 5, 6, 7, 8, 9, 10>(device, task, progress);
}

} // namespace reticle
