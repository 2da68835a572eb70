#include "filters/display/display_cpu.h"

#include <tbb/enumerable_thread_specific.h>

#include "core/statistics.h"
#include "filters/common/cpu.h"
#include "filters/display/display_pixel.h"

namespace reticle {
namespace {

template <class T>
[[gnu::flatten]] RETICLE_VECTORISED void paintBlock(const PixelPainter& shared, const Grid<Rgba>& frame) {
    const PixelPainter painter = shared;
    for (int y = frame.y0; y < frame.y1; ++y)
        for (int x = frame.x0; x < frame.x1; ++x) painter.paint<T>(x, y, frame.at(x, y, 0));
}

void paint(const DisplayTask& task, Job& job) {
    const PixelPainter painter(task);
    visitType(task.image.type, [&]<class T>(T) {
        forEachBlock(task.frame.box, 512, 16, job,
                     [&](const Box& block) { paintBlock<T>(painter, task.frame.crop(block)); });
    });
}

template <class T, class Bins>
[[gnu::flatten]] RETICLE_VECTORISED void findBins(const T* __restrict samples, Bins bins, int* __restrict found,
                                                  Index count) {
    for (Index i = 0; i < count; ++i) found[i] = bins(samples[i]);
}

template <class Bins>
void count(const CountTask<Bins>& task, Job& job) {
    constexpr Index width = 2048;
    tbb::enumerable_thread_specific<std::vector<std::uint64_t>> perThread(task.counts.size());
    const Job::Stage uncounted(job, 0, 0);
    for (const View& view : task.views)
        forEachBlock(view.box, width, 64, job, [&](const Box& block) {
            std::uint64_t* counts = perThread.local().data();
            const View part = view.crop(block);
            std::array<int, width> found{};
            forEachRow(block, [&](Index y, Index z, Index c, Index t) {
                visitType(view.type, [&]<class T>(T) {
                    findBins(part.row<const T>(y, z, c, t), task.bins, found.data(), block.x.size());
                });
                for (const int bin : std::span(found).first(block.x.size()))
                    if (bin >= 0) ++counts[bin];
            });
        });
    for (const auto& counts : perThread) std::ranges::transform(counts, task.counts, task.counts.begin(), std::plus());
}

} // namespace

void addDisplayKernels(Device& device) {
    device.addKernel<DisplayTask>(paint);
    device.addKernel<CountTask<LinearBins>>(count<LinearBins>);
    device.addKernel<CountTask<DigitBins>>(count<DigitBins>);
}

} // namespace reticle
