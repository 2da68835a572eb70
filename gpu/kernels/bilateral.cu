#include "filters/common/fast_math.h"
#include "gpu/kernels/bilateral.cuh"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int blockWidth = 32, threadRows = 8, threads = blockWidth * threadRows;

/// A thread's pixels lie below each other, so that one column of neighbours serves them all.
template <int Channels>
constexpr int rowsPerThread = Channels == 1 ? 8 : 4;

/// The neighbours of a block's pixels for Span × Span of the window's offsets, in shared memory.
template <int Channels, int Span>
struct Neighbours {
    static constexpr int quads = (blockWidth + Span + 5) / 4, rows = threadRows * rowsPerThread<Channels> + Span - 1;

    /// `left` is a multiple of 4. Scaling here saves a multiplication for every neighbour.
    template <class T>
    __device__ void fill(const Grid<const T>& in, int left, int top, int z, float scale) {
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
                reinterpret_cast<float4*>(samples[c])[i] = {scale * toFloat(quad[0]), scale * toFloat(quad[1]),
                                                            scale * toFloat(quad[2]), scale * toFloat(quad[3])};
            }
        }
    }

    alignas(16) float samples[Channels][rows][4 * quads];
};

/// As fast::exp2, for x up to 0, but on the multipliers.
__device__ float exp2BySeries(float x) {
    constexpr auto series = fast::exp2Series;
    constexpr float shifter = 0x1.8p23f + 127;
    const float bounded = fmaxf(x, -127), shifted = bounded + shifter, fraction = bounded - (shifted - shifter);
    float power = series[1];
    for (size_t i = 2; i < series.size(); ++i) power = fmaf(power, fraction, series[i]);
    return power * __uint_as_float(__float_as_uint(shifted) << 23);
}

/// A pixel's weighted mean so far, in scaled values. It adds up differences, so a flat area stays exactly as it is.
template <int Channels>
struct Mean {
    __device__ void add(const float (&neighbour)[Channels], float exponent, bool bySeries) {
        float differences[Channels];
        for (int c = 0; c < Channels; ++c) {
            differences[c] = neighbour[c] - centre[c];
            exponent = lessSquare(exponent, differences[c]);
        }
        const float weight = bySeries ? exp2BySeries(exponent) : fast::exp2(exponent);
        weights += weight;
        for (int c = 0; c < Channels; ++c) sums[c] = fmaf(weight, differences[c], sums[c]);
    }

    float centre[Channels], sums[Channels]{}, weights = 0;
};

/// The pixels of one thread.
template <int Channels>
struct Column {
    static constexpr int rows = rowsPerThread<Channels>;

    template <class T>
    __device__ void load(const Grid<const T>& in, float scale) {
        const T* top = &in.nearest(at.x, in.y0, at.z);
        for (int row = 0; row < rows; ++row) {
            const T* pixel = top + min(max(at.y + row - in.y0, 0), in.y1 - 1 - in.y0) * in.rowStride;
            for (int c = 0; c < Channels; ++c) {
                values[row][c] = toFloat(pixel[c * in.channelStride]);
                means[row].centre[c] = __fmul_rn(values[row][c], scale);
            }
        }
    }

    template <class T>
    __device__ void store(const BilateralTask& task, float scale) const {
        const Grid<T> out(task.output);
        if (at.x < out.x0 || at.x >= out.x1) return;
        T* pixel = &out.at(at.x, at.y, at.z);
        unsigned notFinite = 0;
#pragma unroll
        for (int row = 0; row < rows; ++row, pixel += out.rowStride) {
            if (at.y + row < out.y0 || at.y + row >= out.y1) continue;
            for (int c = 0; c < Channels; ++c) {
                const float value =
                    fmaf(means[row].sums[c], fast::divide(1, means[row].weights * scale), values[row][c]);
                pixel[c * out.channelStride] = fromMean<T>(value);
                if (std::is_same_v<T, float>) notFinite |= unsigned(!isFinite(value)) << row;
            }
        }
        for (; notFinite != 0; notFinite &= notFinite - 1)
            redoCarefully(task, at.x, at.y + __ffs(int(notFinite)) - 1, at.z);
    }

    int3 at;
    float values[rows][Channels];
    Mean<Channels> means[rows];
};

/// A plane's window that Fits is Span × Span, so its loops need no tests; any other is taken in parts of that size.
template <int Channels, int Span, bool Fits>
__global__ void __launch_bounds__(threads, 3)
    bilateralKernel(int3 origin, const __grid_constant__ BilateralTask task, BilateralScales scales) {
    constexpr int rows = rowsPerThread<Channels>;
    __shared__ Neighbours<Channels, Span> near;
    const Radius radius = Fits ? Radius{Span / 2, Span / 2, 0} : task.radius;
    Column<Channels> own{threadPixel<1, rows>(origin)};
    const int cornerX = own.at.x - int(threadIdx.x), cornerY = own.at.y - int(threadIdx.y) * rows;

    if (!Fits) visitNarrowType(task.input.type, [&]<class T>(T) { own.template load<T>(task.input, scales.range); });
    for (int dz = -radius.z; dz <= radius.z; ++dz)
        for (int top = -radius.y; top <= radius.y; top += Span)
            for (int left = -radius.x; left <= radius.x; left += Span) {
                if (!Fits) __syncthreads();
                visitNarrowType(task.input.type, [&]<class T>(T) {
                    // Here, so that both wait for memory at once.
                    if (Fits) own.template load<T>(task.input, scales.range);
                    near.template fill<T>(task.input, cornerX + (left & ~3), cornerY + top, own.at.z + dz,
                                          scales.range);
                });
                __syncthreads();
#pragma unroll(Fits ? Span : 1)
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
                        // The unit for exponentials is the bottleneck, so the multipliers take a tenth of them.
                        const bool bySeries = Channels == 1 && j % 10 == 7;
                        for (int row = 0; row < rows; ++row) {
                            if (Fits && i == Span / 2 && j == Span / 2)
                                own.means[row].weights += 1;
                            else
                                own.means[row].add(column[row + j], exponent, bySeries);
                        }
                    }
                }
            }
    visitNarrowType(task.input.type, [&]<class T>(T) { own.template store<T>(task, scales.range); });
}

template <class T>
__global__ void carefulKernel(int3 origin, const __grid_constant__ BilateralTask task) {
    const int3 at = threadPixel(origin);
    if (holds(Grid<T>(task.output), at.x, at.y)) bilateralCarefully<T>(task, at.x, at.y, at.z);
}

template <int Channels, int... Radii>
auto kernelFor(const Radius& radius) {
    auto kernel = bilateralKernel < Channels, Channels == 1 ? 21 : 11, false > ;
    ((kernel = radius == Radius{Radii, Radii} ? bilateralKernel<Channels, 2 * Radii + 1, true> : kernel), ...);
    return kernel;
}

void bilateral(CudaDevice& device, const BilateralTask& task, Progress& progress) {
    const auto taps = double(Box{{0, 1}, {0, 1}}.grown(task.radius).count());
    if (!task.suitsFloat()) {
        visitType(task.input.type, [&]<class T>(T) {
            launchOver(device, progress, task.output.box, perPixel(1000 * taps), carefulKernel<T>, task);
        });
        return;
    }
    if (tryBilateralInPairs(device, task, progress)) return;
    const bool grey = task.channels() == 1;
    const Coverage coverage{{blockWidth, threadRows},
                            blockWidth,
                            threadRows * (grey ? rowsPerThread<1> : rowsPerThread<3>),
                            100 + (grey ? 8 : 16) * taps};
    launchOver(device, progress, task.output.box, coverage,
               grey ? kernelFor<1, 1, 2>(task.radius) : kernelFor<3, 1, 2>(task.radius), task, BilateralScales(task));
}

} // namespace

void addBilateralKernels(CudaDevice& device) {
    addKernel(device, bilateral);
}

} // namespace reticle
