// Rectangular windows: both axes in one pass over memory, with the samples of many windows in registers.

#include "core/order_key.h"
#include "filters/separable/rows.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int mostThreads = 512, furthest = 192;
/// The taps whose loads are under way together.
constexpr int group = 4;

/// A thread's windows, which lie next to each other along the axis that it folds.
template <class Real>
constexpr int windowsOf = 64 / sizeof(Real);

/// Sums are of floats or doubles. An extreme is the greatest order key, with all bits flipped for the least.
template <class Real>
struct Strip {
    static constexpr bool sums = std::is_floating_point_v<Real>;

    template <class T>
    __device__ Real entered(T sample) const {
        if constexpr (sums)
            return Real(sample);
        else
            return toOrderKey(sample) ^ flip;
    }

    template <class T>
    __device__ T left(Real value) const {
        if constexpr (sums)
            return roundTo<T>(value);
        else
            return fromOrderKey<T>(OrderKey<T>(value ^ flip));
    }

    View input, output;
    int reachX, reachY, width;
    unsigned flip;
    Real divisor;
    Real weightsX[sums ? furthest + 1 : 1], weightsY[sums ? furthest + 1 : 1];
};

/// The window's two ends slide outwards through rings of registers. `load` may be asked for a few samples too many.
template <class Real, int Count, class Load>
__device__ void foldLine(const Load& load, int reach, const Real* weights, Real (&results)[Count]) {
    constexpr bool sums = Strip<Real>::sums;
    Real before[Count], after[Count];
#pragma unroll
    for (int i = 0; i < Count; ++i) before[i] = after[i] = load(i);
    Real lower[group], upper[group];
    const auto fetch = [&](int done) {
#pragma unroll
        for (int j = 0; j < group; ++j) lower[j] = load(-1 - done - j), upper[j] = load(Count + done + j);
    };
    fetch(0);
#pragma unroll
    for (int i = 0; i < Count; ++i) results[i] = sums ? weights[0] * after[i] : after[i];
    for (int done = 0; done < reach; done += Count) {
#pragma unroll
        for (int tap = 1; tap <= Count; ++tap) {
            before[Count - tap] = lower[(tap - 1) % group];
            after[tap - 1] = upper[(tap - 1) % group];
            if (tap % group == 0 && done + tap < reach) fetch(done + tap);
#pragma unroll
            for (int i = 0; i < Count; ++i) {
                const Real a = before[(i - tap + Count) % Count], b = after[(i + tap) % Count];
                if constexpr (sums)
                    results[i] = folded<Fold::Sum>(results[i], weights[done + tap], a, b);
                else
                    results[i] = __vimax3_u32(results[i], a, b);
            }
            if (done + tap == reach) return;
        }
    }
}

/// A thread first folds down a column, straight from the input, and then along a row of those folds.
template <class Real>
__global__ void __launch_bounds__(mostThreads) stripKernel(int3 origin, const __grid_constant__ Strip<Real> strip) {
    constexpr int count = windowsOf<Real>;
    extern __shared__ uint4 memory[];
    Real* lines = reinterpret_cast<Real*>(memory) + group;
    const int thread = int(threadIdx.x), pitch = int(blockDim.x) + 1;
    const int3 corner{origin.x + int(blockIdx.x) * strip.width, origin.y + int(blockIdx.y) * count,
                      origin.z + int(blockIdx.z)};

    Real results[count];
    visitType(strip.input.type, [&]<class T>(T) {
        if constexpr (Strip<Real>::sums ? sizeof(RealFor<T>) <= sizeof(Real) : sizeof(T) <= sizeof(Real)) {
            const Grid<const T> in(strip.input);
            const T* column = &in.nearest(corner.x - strip.reachX + thread, in.y0, corner.z);
            const int top = corner.y - in.y0, stride = int(in.rowStride);
            const int last = min(top + count - 1 + strip.reachY, in.y1 - 1 - in.y0),
                      first = min(max(top - strip.reachY, 0), last);
            foldLine([&](int i) { return strip.entered(column[Index(max(min(top + i, last), first)) * stride]); },
                     strip.reachY, strip.weightsY, results);
        }
    });
    for (int i = 0; i < count; ++i) lines[i * pitch + thread] = results[i];
    __syncthreads();

    const bool busy = thread < strip.width;
    const int row = thread % count, x = thread - row;
    const Real* line = lines + row * pitch + strip.reachX + x;
    if (busy) foldLine([&](int i) { return line[i]; }, strip.reachX, strip.weightsX, results);
    if (Strip<Real>::sums && strip.divisor != 1)
        for (Real& result : results) result /= strip.divisor;
    __syncthreads();

    // Through shared memory once more, so that a warp writes neighbouring quads.
    auto* quads = reinterpret_cast<Quad<Real>*>(memory);
    const int across = strip.width / 4;
    for (int i = 0; i < count && busy; i += 4)
        quads[row * (across + 1) + (x + i) / 4] = {results[i], results[i + 1], results[i + 2], results[i + 3]};
    __syncthreads();
    if (!busy) return;
    const int quad = thread % across, firstRow = thread / across * (count / 4);
    Quad<Real> own[count / 4];
    for (int i = 0; i < count / 4; ++i) own[i] = quads[(firstRow + i) * (across + 1) + quad];
    visitType(strip.output.type, [&]<class T>(T) {
        storeQuadsAs<T, count / 4>(strip.output, {corner.x + 4 * quad, corner.y + firstRow, corner.z}, 0,
                                   [&](int line, int i) { return strip.template left<T>(own[line][i]); });
    });
}

template <class Real>
void foldStrips(CudaDevice& device, const RowsTask& task, Job& job) {
    constexpr int count = windowsOf<Real>;
    const Radius radius = task.radius();
    Strip<Real> strip{task.input,        task.output, radius.x, radius.y, 0, task.fold == Fold::Least ? ~0U : 0,
                      Real(task.divisor)};
    if (Strip<Real>::sums) {
        std::ranges::copy(task.weightsX, strip.weightsX);
        std::ranges::copy(task.weightsY, strip.weightsY);
    }
    // Large blocks spend less on margins, and small ones wait less for each other.
    const Index length = task.output.box.x.end - roundDown(task.output.box.x.begin, 4);
    const auto widthOf = [&](int threads) { return int(roundDown(threads - 2 * radius.x, 16)); };
    const auto costOf = [&](int threads) {
        return widthOf(threads) > 0 ? double(divideUp(length, widthOf(threads)) * threads) * (1 + threads / 2000.0)
                                    : INFINITY;
    };
    const int threads =
        getenv("STRIP") ? atoi(getenv("STRIP")) : std::ranges::min({128, 192, 256, 384, mostThreads}, {}, costOf);
    strip.width = widthOf(threads);
    const size_t shared = count * (threads + 4) * sizeof(Real);
    inBands(
        device, job, task.output.box, {unsigned(threads), strip.width, count, 50 + 4.0 * (radius.x + radius.y)},
        [&](dim3 blocks, int3 origin) { stripKernel<<<blocks, threads, shared, device.stream()>>>(origin, strip); });
}

} // namespace

bool tryStrips(CudaDevice& device, const RowsTask& task, Job& job) {
    const Radius radius = task.radius();
    const bool sums = task.fold == Fold::Sum;
    if (task.stairs.size() > 1 || std::max(radius.x, radius.y) > furthest || task.input.rowStride > INT_MAX ||
        (!sums && bytesOf(task.input.type) > 4))
        return false;
    (!sums ? foldStrips<unsigned> : task.inDouble ? foldStrips<double> : foldStrips<float>)(device, task, job);
    return true;
}

} // namespace reticle
