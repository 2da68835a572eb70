#include "core/image/statistics.h"
#include "filters/display/display_pixel.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

using Count = unsigned long long;
constexpr int countThreads = 256, countWidth = 256, leastRows = 8;

template <class T>
__global__ void paintKernel(int3 origin, const __grid_constant__ PixelPainter painter, Grid<Rgba> frame) {
    const int3 at = threadPixel(origin);
    if (holds(frame, at.x, at.y)) painter.paint<T>(at.x, at.y, frame.at(at.x, at.y, 0));
}

void paint(CudaDevice& device, const DisplayTask& task, Progress& progress) {
    visitType(task.image.type, [&]<class T>(T) {
        launchOver(device, progress, task.frame.box, perPixel(2000), paintKernel<T>, PixelPainter(task), task.frame);
    });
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
            if (bin >= mostLocal) atomicAdd(&counts[bin], 1);
        }
    }
    __syncthreads();
    for (int bin = thread; bin < localBins; bin += countThreads)
        if (local[bin] > 0) atomicAdd(&counts[bin], Count(local[bin]));
}

template <class Bins>
void count(CudaDevice& device, const CountTask<Bins>& task, Progress& progress) {
    const Progress::Stage uncounted(progress, 0, 0);
    const Tile totals = device.allocate({{0, Index(task.counts.size_bytes())}, {0, 1}}, SampleType::UInt8);
    device.clear(totals);
    constexpr int threadRows = countThreads * 4 / countWidth;
    for (const View& view : task.views) {
        // Each block ends with an atomic for every bin, so there are only as many as fill the GPU.
        const Index perThread = view.box.count() / (Index(24) * countThreads * device.multiprocessors());
        const auto rows = int(std::clamp<Index>(roundUp(perThread, leastRows), leastRows, 256));
        const Coverage coverage{{countWidth / 4, threadRows}, countWidth, threadRows * rows, 200};
        forEachRow({{0, 1}, {0, 1}, {0, 1}, view.box.c, view.box.t}, [&](Index, Index, Index c, Index t) {
            visitType(view.type, [&]<class T>(T) {
                launchOver(device, progress, view.box, coverage, countKernel<T, Bins>,
                           view.crop(Axis::C, Range::at(c)).crop(Axis::T, Range::at(t)), rows, task.bins,
                           reinterpret_cast<Count*>(totals.data));
            });
        });
    }
    std::vector<std::uint64_t> found(task.counts.size());
    device.fetch(totals, found.data());
    std::ranges::transform(found, task.counts, task.counts.begin(), std::plus());
}

} // namespace

void addDisplayKernels(CudaDevice& device) {
    addKernel(device, paint);
    addKernel(device, count<LinearBins>);
    addKernel(device, count<DigitBins>);
}

} // namespace reticle
