#include "filters/bilateral/bilateral.h"
#include "filters/common/fast_math.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int blockWidth = 32, threadRows = 8, threads = blockWidth * threadRows;

/// A thread's pixels lie below each other, so that one column of neighbours serves them all.
template <int Channels>
constexpr int rowsPerThread = Channels == 1 ? 8 : 4;

struct Scales {
    float x, y, z, range;
};

template <class Visitor>
__device__ void visitNarrowType(SampleType type, const Visitor& visitor) {
    visitType(type, [&]<class T>(T zero) {
        if constexpr (std::is_same_v<RealFor<T>, float>) visitor(zero);
    });
}

/// The neighbours of a block's pixels for Span × Span of the window's offsets, in shared memory.
template <int Channels, int Span>
struct Neighbours {
    static constexpr int quads = (blockWidth + Span + 5) / 4, rows = threadRows * rowsPerThread<Channels> + Span - 1;

    /// `left` is a multiple of 4.
    template <class T>
    __device__ void fill(const Grid<const T>& in, int left, int top, int z) {
        constexpr int total = rows * quads, turns = (total + threads - 1) / threads;
        const int thread = int(threadIdx.y * blockWidth + threadIdx.x);
        for (int c = 0; c < Channels; ++c) {
            Quad<T> loaded[turns];
#pragma unroll
            for (int turn = 0, i = thread; turn < turns; ++turn, i += threads)
                loaded[turn] = loadQuad(in, left + 4 * (i % quads), top + min(i / quads, rows - 1), z, c);
#pragma unroll
            for (int turn = 0, i = thread; turn < turns; ++turn, i += threads) {
                if (i >= total) break;
                const Quad<T> quad = repeatEdges(in, left + 4 * (i % quads), loaded[turn]);
                reinterpret_cast<float4*>(samples[c])[i] = {float(quad[0]), float(quad[1]), float(quad[2]),
                                                            float(quad[3])};
            }
        }
    }

    alignas(16) float samples[Channels][rows][4 * quads];
};

/// A pixel's weighted mean so far. It adds up differences, so a large offset costs no precision.
template <int Channels>
struct Mean {
    __device__ void add(const float (&neighbour)[Channels], float exponent, float rangeScale) {
        float differences[Channels];
        for (int c = 0; c < Channels; ++c) {
            differences[c] = neighbour[c] - centre[c];
            const float scaled = differences[c] * rangeScale;
            exponent = fmaf(-scaled, scaled, exponent);
        }
        const float weight = fast::exp2(exponent);
        weights += weight;
        for (int c = 0; c < Channels; ++c) sums[c] = fmaf(weight, differences[c], sums[c]);
    }
    __device__ float value(int c) const { return fmaf(sums[c], fast::divide(1, weights), centre[c]); }

    float centre[Channels], sums[Channels]{}, weights = 0;
};

__device__ __noinline__ void redoCarefully(const BilateralTask& task, int x, int y, int z) {
    bilateralCarefully<float>(task, x, y, z);
}

template <class T, int Channels, int Rows>
__device__ void storeMeans(const BilateralTask& task, int3 at, const Mean<Channels> (&means)[Rows]) {
    const Grid<T> out(task.output);
    unsigned notFinite = 0;
#pragma unroll
    for (int row = 0; row < Rows; ++row) {
        if (!holds(out, at.x, at.y + row)) continue;
        for (int c = 0; c < Channels; ++c) {
            const float value = means[row].value(c);
            // A mean of integers needs no clipping, and adding 1.5 · 2^23 rounds it without the special-function unit.
            if constexpr (std::is_integral_v<T>) {
                out.at(at.x, at.y + row, at.z, c) = T(__float_as_int(value + 0x1.8p23f));
            } else {
                out.at(at.x, at.y + row, at.z, c) = value;
                notFinite |= unsigned(!isFinite(value)) << row;
            }
        }
    }
    for (; notFinite != 0; notFinite &= notFinite - 1)
        redoCarefully(task, at.x, at.y + __ffs(int(notFinite)) - 1, at.z);
}

/// A window that Fits is Span × Span, so its loops need no tests; any other is taken in parts of that size.
template <int Channels, int Span, bool Fits>
__global__ void __launch_bounds__(threads, 3)
    bilateralKernel(int3 origin, const __grid_constant__ BilateralTask task, Scales scales) {
    constexpr int rows = rowsPerThread<Channels>;
    __shared__ Neighbours<Channels, Span> near;
    const Radius radius = Fits ? Radius{Span / 2, Span / 2, task.radius.z} : task.radius;
    const int3 at = threadPixel<1, rows>(origin);
    const int cornerX = at.x - int(threadIdx.x), cornerY = at.y - int(threadIdx.y) * rows;

    Mean<Channels> means[rows];
    visitNarrowType(task.input.type, [&]<class T>(T) {
        for (int row = 0; row < rows; ++row)
            for (int c = 0; c < Channels; ++c)
                means[row].centre[c] = Grid<const T>(task.input).nearest(at.x, at.y + row, at.z, c);
    });
    const auto lessSquare = [](float from, float distance) { return fmaf(-distance, distance, from); };
    for (int dz = -radius.z; dz <= radius.z; ++dz)
        for (int top = -radius.y; top <= radius.y; top += Span)
            for (int left = -radius.x; left <= radius.x; left += Span) {
                __syncthreads();
                visitNarrowType(task.input.type, [&]<class T>(T) {
                    near.template fill<T>(task.input, cornerX + (left & ~3), cornerY + top, at.z + dz);
                });
                __syncthreads();
#pragma unroll 1
                for (int i = 0; i < Span && left + i <= radius.x; ++i) {
                    const float alongXZ = lessSquare(lessSquare(0, float(dz) * scales.z), float(left + i) * scales.x);
                    float column[rows + Span - 1][Channels];
                    for (int j = 0; j < rows + Span - 1; ++j)
                        for (int c = 0; c < Channels; ++c)
                            column[j][c] = near.samples[c][threadIdx.y * rows + j][threadIdx.x + (left & 3) + i];
#pragma unroll
                    for (int j = 0; j < Span; ++j) {
                        if (top + j > radius.y) break;
                        const float exponent = lessSquare(alongXZ, float(top + j) * scales.y);
                        for (int row = 0; row < rows; ++row) means[row].add(column[row + j], exponent, scales.range);
                    }
                }
            }
    visitNarrowType(task.input.type, [&]<class T>(T) { storeMeans<T>(task, at, means); });
}

template <class T>
__global__ void carefulKernel(int3 origin, const __grid_constant__ BilateralTask task) {
    const int3 at = threadPixel(origin);
    if (holds(Grid<T>(task.output), at.x, at.y)) bilateralCarefully<T>(task, at.x, at.y, at.z);
}

template <int Channels, int... Radii>
auto kernelFor(const Radius& radius) {
    auto kernel = bilateralKernel < Channels, Channels == 1 ? 21 : 11, false > ;
    ((kernel = radius.x == Radii && radius.y == Radii ? bilateralKernel<Channels, 2 * Radii + 1, true> : kernel), ...);
    return kernel;
}

void bilateral(CudaDevice& device, const BilateralTask& task, Job& job) {
    const auto taps = double(Box{{0, 1}, {0, 1}}.grown(task.radius).count());
    if (!task.suitsFloat()) {
        visitType(task.input.type, [&]<class T>(T) {
            launchOver(device, job, task.output.box, perPixel(1000 * taps), carefulKernel<T>, task);
        });
        return;
    }
    const bool grey = task.channels() == 1;
    const Coverage coverage{{blockWidth, threadRows},
                            blockWidth,
                            threadRows * (grey ? rowsPerThread<1> : rowsPerThread<3>),
                            100 + (grey ? 8 : 16) * taps};
    launchOver(device, job, task.output.box, coverage,
               grey ? kernelFor<1, 1, 2, 3, 4, 5, 6, 7>(task.radius) : kernelFor<3, 1, 2>(task.radius), task,
               Scales{float(task.spaceScale[0]), float(task.spaceScale[1]), float(task.spaceScale[2]),
                      float(task.rangeScale)});
}

} // namespace

void addBilateralKernels(CudaDevice& device) {
    addKernel(device, bilateral);
}

} // namespace reticle
