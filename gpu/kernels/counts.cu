#include "core/image/statistics.h"
#include "filters/common/buffer.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

using Count = unsigned long long;
constexpr int countThreads = 256, countWidth = 256, leastRows = 8;

/// LinearBins for any value that float32 holds, with no float64: a guess, mended by where each bin begins.
struct EdgeBins {
    template <class T>
    __device__ int operator()(T sample) const {
        const auto value = float(sample);
        const bool isWithin = value >= first && value < end;
        if (!isWithin) return -1;
        int bin = min(int((value - first) * binsPerValue), count - 1);
        while (value < __ldg(edges + bin)) --bin;
        while (value >= __ldg(edges + bin + 1)) ++bin;
        return bin;
    }

    const float* edges;
    float first, end, binsPerValue;
    int count;
};

/// The least float32 of each bin or a later one, and the least beyond them all.
std::vector<float> edgesOf(const LinearBins& bins) {
    std::vector<float> edges;
    const std::int64_t lowest = toOrderKey(-INFINITY), highest = toOrderKey(INFINITY);
    for (int bin = 0; bin <= bins.count; ++bin) {
        const auto reaches = [&](std::int64_t key) {
            const auto value = fromOrderKey<float>(std::uint32_t(key));
            const int own = bins(value);
            return own < 0 ? value > bins.low : own >= bin;
        };
        const std::int64_t guess = toOrderKey(float(bins.low + bin / bins.binsPerValue));
        const bool isNear = guess - 2 > lowest && guess + 2 < highest && !reaches(guess - 2) && reaches(guess + 2);
        std::int64_t before = isNear ? guess - 2 : lowest, from = isNear ? guess + 2 : highest;
        while (from - before > 1) (reaches((before + from) / 2) ? from : before) = (before + from) / 2;
        edges.push_back(fromOrderKey<float>(std::uint32_t(from)));
    }
    return edges;
}

template <class T, class Bins>
__global__ void countKernel(int3 origin, Grid<const T> in, int rows, Bins bins, Count* counts) {
    // Any further bins are counted in global memory.
    constexpr int mostLocal = DigitBins::digits * DigitBins::mostPrefixes;
    __shared__ unsigned local[mostLocal];
    const int localBins = min(bins.count, mostLocal);
    const int thread = int(threadIdx.y * blockDim.x + threadIdx.x);
    for (int bin = thread; bin < localBins; bin += countThreads) local[bin] = 0;
    __syncthreads();

    const int3 at = threadPixel<4>({origin.x, 0, origin.z});
    for (int top = origin.y + at.y * rows, end = min(top + rows, in.y1); top < end; top += leastRows) {
        Quad<T> quads[leastRows];
        for (int row = 0; row < leastRows; ++row) quads[row] = loadQuad(in, at.x, top + row, at.z);
        if (bins.count <= mostLocal && holds(in, at.x, top) && holds(in, at.x + 3, top + leastRows - 1)) {
#pragma unroll
            for (int i = 0; i < 4 * leastRows; ++i)
                if (const int bin = bins(quads[i / 4][i % 4]); bin >= 0) atomicAdd(&local[bin], 1);
            continue;
        }
#pragma unroll
        for (int i = 0; i < 4 * leastRows; ++i) {
            const int bin = holds(in, at.x + i % 4, top + i / 4) ? bins(quads[i / 4][i % 4]) : -1;
            if (unsigned(bin) < mostLocal) atomicAdd(&local[bin], 1);
            if (bin < mostLocal) continue;
            // In an even area, one thread adds for all that have its bin.
            if (const unsigned alike = __match_any_sync(__activemask(), bin); thread % 32 == __ffs(int(alike)) - 1)
                atomicAdd(&counts[bin], Count(__popc(alike)));
        }
    }
    __syncthreads();
    for (int bin = thread; bin < localBins; bin += countThreads)
        if (local[bin] > 0) atomicAdd(&counts[bin], Count(local[bin]));
}

/// The least key goes into `range` as its complement, so that both only rise from 0.
template <class T>
__global__ void rangeKernel(int3 origin, Grid<const T> in, int rows, Count* range) {
    using Wide = std::conditional_t<sizeof(T) == 8, Count, unsigned>;
    Wide notLeast = 0, greatest = 0;
    const int3 at = threadPixel<4>({origin.x, 0, origin.z});
    for (int top = origin.y + at.y * rows, end = min(top + rows, in.y1); top < end; top += leastRows) {
        Quad<T> quads[leastRows];
        for (int row = 0; row < leastRows; ++row) quads[row] = loadQuad(in, at.x, top + row, at.z);
#pragma unroll
        for (int i = 0; i < 4 * leastRows; ++i)
            if (const T value = quads[i / 4][i % 4]; at.x + i % 4 >= in.x0 && at.x + i % 4 < in.x1 && isFinite(value)) {
                notLeast = max(notLeast, Wide(~Wide(toOrderKey(value))));
                greatest = max(greatest, Wide(toOrderKey(value)));
            }
    }
    for (int step = 16; step > 0; step /= 2) {
        notLeast = max(notLeast, __shfl_xor_sync(~0U, notLeast, step));
        greatest = max(greatest, __shfl_xor_sync(~0U, greatest, step));
    }
    if (threadIdx.x % 32 != 0 || (notLeast == 0 && greatest == 0)) return;
    atomicMax(&range[0], ~Count(Wide(~notLeast)));
    atomicMax(&range[1], Count(greatest));
}

/// Runs `kernel(origin, grid, rows, arguments...)` over each channel and time point.
template <class Kernel, class... Arguments>
void reduce(CudaDevice& device, Progress& progress, const View& view, Kernel kernel, const Arguments&... arguments) {
    constexpr int threadRows = countThreads * 4 / countWidth;
    // Each block ends with atomics, so there are only as many as fill the GPU.
    const Index perThread = view.box.count() / (Index(24) * countThreads * device.multiprocessors());
    const auto rows = int(std::clamp<Index>(roundUp(perThread, leastRows), leastRows, 256));
    const Coverage coverage{{countWidth / 4, threadRows}, countWidth, threadRows * rows, 200};
    const Progress::Stage uncounted(progress, 0, 0);
    forEachRow({{0, 1}, {0, 1}, {0, 1}, view.box.c, view.box.t}, [&](Index, Index, Index c, Index t) {
        launchOver(device, progress, view.box, coverage, kernel,
                   view.crop(Axis::C, Range::at(c)).crop(Axis::T, Range::at(t)), rows, arguments...);
    });
}

template <class T>
void countInto(CudaDevice& device, Progress& progress, const View& view, const DigitBins& bins, Count* counts) {
    reduce(device, progress, view, countKernel<T, DigitBins>, bins, counts);
}

template <class T>
void countInto(CudaDevice& device, Progress& progress, const View& view, const LinearBins& bins, Count* counts) {
    if constexpr (sizeof(T) <= 2)
        if (const auto narrow = inFloat(bins, view.type))
            return reduce(device, progress, view, countKernel<T, BasicLinearBins<float>>, *narrow, counts);
    if constexpr (std::is_same_v<RealFor<T>, float>) {
        const std::vector<float> edges = edgesOf(bins);
        const Buffer<float> onDevice(device, edges);
        const auto binsPerValue = float(std::min<double>(bins.binsPerValue, std::numeric_limits<float>::max()));
        reduce(device, progress, view, countKernel<T, EdgeBins>,
               EdgeBins{onDevice.data(), edges.front(), edges.back(), binsPerValue, bins.count}, counts);
    } else {
        reduce(device, progress, view, countKernel<T, LinearBins>, bins, counts);
    }
}

template <class Bins>
void count(CudaDevice& device, const CountTask<Bins>& task, Progress& progress) {
    const Tile totals = device.allocate({{0, Index(task.counts.size_bytes())}, {0, 1}}, SampleType::UInt8);
    device.clear(totals);
    for (const View& view : task.views)
        visitType(view.type, [&]<class T>(T) {
            countInto<T>(device, progress, view, task.bins, reinterpret_cast<Count*>(totals.data));
        });
    std::vector<std::uint64_t> found(task.counts.size());
    device.fetch(totals, found.data());
    std::ranges::transform(found, task.counts, task.counts.begin(), std::plus());
}

void findRange(CudaDevice& device, const RangeTask& task, Progress& progress) {
    const auto range = Buffer<Count>::zeros(device, 2);
    visitType(task.view.type, [&]<class T>(T) { reduce(device, progress, task.view, rangeKernel<T>, range.data()); });
    const std::vector<Count> found = range.download(device);
    *task.range = {std::min<std::uint64_t>(task.range->least, ~found[0]),
                   std::max<std::uint64_t>(task.range->greatest, found[1])};
}

} // namespace

void addCountKernels(CudaDevice& device) {
    addKernel(device, count<LinearBins>);
    addKernel(device, count<DigitBins>);
    addKernel(device, findRange);
}

} // namespace reticle
