// Rectangular windows: both axes in one pass over memory, with the samples of many windows in registers.

#include "gpu/kernels/column.cuh"
#include "gpu/kernels/fold_values.cuh"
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

template <class Real>
struct Line {
    Line(int reach, std::span<const double> all)
        : reach(reach),
          isFlat(2 * reach >= windowsOf<Real> && std::ranges::all_of(all, [](double weight) { return weight == 1; })) {
        std::ranges::copy(all, weights);
    }

    int reach;
    bool isFlat; ///< And so long that a thread's windows all overlap.
    Real weights[FoldValues<Real>::sums ? furthest + 1 : 1]{};
};

template <class Real>
struct Strip {
    View input, output;
    FoldValues<Real> values;
    Line<Real> x, y;
    int width = 0;
};

/// After van Herk (1992): the windows share a core, to which each adds some samples before it and some after.
template <class Real, int Count, class Load>
__device__ void foldFlatLine(const Load& load, int reach, Real (&results)[Count]) {
    using Values = FoldValues<Real>;
    Real after[Count];
#pragma unroll
    for (int i = 0; i < Count; ++i) results[i] = load(i - reach), after[i] = load(i + reach);
    Real core = Values::joined(results[Count - 1], after[0]);
    // An even number is left.
#pragma unroll 4
    for (int i = Count - reach; i < reach; i += 2) core = Values::joined(core, Values::joined(load(i), load(i + 1)));
    results[Count - 1] = core;
#pragma unroll
    for (int i = Count - 2; i >= 0; --i) results[i] = Values::joined(results[i], results[i + 1]);
#pragma unroll
    for (int i = 1; i < Count; ++i) {
        if (i > 1) after[i] = Values::joined(after[i], after[i - 1]);
        results[i] = Values::joined(results[i], after[i]);
    }
}

/// The window's two ends slide outwards through rings of registers. `load` may be asked for a few samples too many.
template <class Real, int Count, class Load>
__device__ void foldLine(const Load& load, const Line<Real>& line, Real (&results)[Count]) {
    constexpr bool sums = FoldValues<Real>::sums;
    const int reach = line.reach;
    if (line.isFlat) {
        foldFlatLine(load, reach, results);
        return;
    }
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
    for (int i = 0; i < Count; ++i) results[i] = sums ? line.weights[0] * after[i] : after[i];
    for (int done = 0; done < reach; done += Count) {
#pragma unroll
        for (int tap = 1; tap <= Count; ++tap) {
            before[Count - tap] = lower[(tap - 1) % group];
            after[tap - 1] = upper[(tap - 1) % group];
            if (tap % group == 0 && done + tap < reach) fetch(done + tap);
#pragma unroll
            for (int i = 0; i < Count; ++i)
                results[i] = FoldValues<Real>::folded(results[i], line.weights[sums ? done + tap : 0],
                                                      before[(i - tap + Count) % Count], after[(i + tap) % Count]);
            if (done + tap == reach) return;
        }
    }
}

/// A thread first folds down a column, straight from the input, and then along a row of those folds.
template <class Real>
__global__ void __launch_bounds__(mostThreads, 2) stripKernel(int3 origin, const __grid_constant__ Strip<Real> strip) {
    constexpr int count = windowsOf<Real>;
    extern __shared__ uint4 memory[];
    Real* lines = reinterpret_cast<Real*>(memory) + group;
    const int thread = int(threadIdx.x), pitch = int(blockDim.x) + 1;
    const int3 corner{origin.x + int(blockIdx.x) * strip.width, origin.y + int(blockIdx.y) * count,
                      origin.z + int(blockIdx.z)};

    Real results[count];
    visitType(strip.input.type, [&]<class T>(T) {
        if constexpr (FoldValues<Real>::sums ? sizeof(RealFor<T>) <= sizeof(Real) : sizeof(T) <= sizeof(Real)) {
            const Column<const T> column(strip.input, {corner.x - strip.x.reach + thread, corner.y, corner.z});
            foldLine([&](int i) { return strip.values.entered(column[i]); }, strip.y, results);
        }
    });
    for (int i = 0; i < count; ++i) lines[i * pitch + thread] = results[i];
    __syncthreads();

    const bool busy = thread < strip.width;
    const int row = thread % count, x = thread - row;
    const Real* line = lines + row * pitch + strip.x.reach + x;
    if (busy) {
        foldLine([&](int i) { return line[i]; }, strip.x, results);
        strip.values.divide(results);
    }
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
                                   [&](int line, int i) { return strip.values.template left<T>(own[line][i]); });
    });
}

template <class Real>
void foldStrips(CudaDevice& device, const RowsTask& task, Progress& progress) {
    constexpr int count = windowsOf<Real>;
    const Radius radius = task.radius();
    Strip<Real> strip{
        task.input, task.output, foldValuesOf<Real>(task), {radius.x, task.weightsX}, {radius.y, task.weightsY}};
    // A flat sum's order depends on a window's place in its thread, which must not depend on how the image is cut.
    Box box = task.output.box;
    box.x.begin = roundDown(box.x.begin, count), box.y.begin = roundDown(box.y.begin, count);
    // Large blocks spend less on margins, and small ones wait less for each other.
    const Index length = box.x.size();
    const auto widthOf = [&](int threads) { return int(roundDown(threads - 2 * radius.x, 16)); };
    const auto costOf = [&](int threads) {
        return widthOf(threads) > 0 ? double(divideUp(length, widthOf(threads)) * threads) *
                                          (1 + threads / (10.0 * (radius.x + radius.y) + 200))
                                    : INFINITY;
    };
    const int threads =
        std::min({128, 192, 256, 384, mostThreads}, [&](int a, int b) { return costOf(a) < costOf(b); });
    strip.width = widthOf(threads);
    const size_t shared = count * (threads + 4) * sizeof(Real);
    inBands(
        device, progress, box, {unsigned(threads), strip.width, count, 50 + 4.0 * (radius.x + radius.y)},
        [&](dim3 blocks, int3 origin) { stripKernel<<<blocks, threads, shared, device.stream()>>>(origin, strip); });
}

} // namespace

bool tryStrips(CudaDevice& device, const RowsTask& task, Progress& progress) {
    const Radius radius = task.radius();
    const bool sums = task.fold == Fold::Sum;
    if (task.stairs.size() > 1 || std::max(radius.x, radius.y) > furthest || !suitsColumns(task.input) ||
        (!sums && bytesOf(task.input.type) > 4))
        return false;
    (!sums ? foldStrips<unsigned> : task.inDouble ? foldStrips<double> : foldStrips<float>)(device, task, progress);
    return true;
}

} // namespace reticle
