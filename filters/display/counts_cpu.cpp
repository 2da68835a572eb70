#include <tbb/enumerable_thread_specific.h>

#include <mutex>

#include "core/image/statistics.h"
#include "filters/common/cpu.h"
#include "filters/display/display_cpu.h"

namespace reticle {
namespace {

constexpr Index width = 2048, height = 64;

template <class T, class Bins>
[[gnu::flatten]] RETICLE_VECTORISED void findBins(const T* __restrict samples, Bins bins, int* __restrict found,
                                                  Index count) {
    for (Index i = 0; i < count; ++i) found[i] = bins(samples[i]) + 1;
}

template <class Bins>
void count(const CountTask<Bins>& task, Progress& progress) {
    // Neighbours often fall in one bin, so they take turns among tables. The first place of each is for no bin.
    constexpr Index tables = 4;
    const Index places = std::ssize(task.counts) + 1;
    using Counts = std::vector<std::uint64_t>;
    // ThreadSanitizer cannot follow oneTBB's own allocator.
    tbb::enumerable_thread_specific<Counts, std::allocator<Counts>> perThread(size_t(tables * places));
    const Progress::Stage uncounted(progress, 0, 0);
    for (const View& view : task.views)
        forEachBlock(view.box, width, height, progress, [&](const Box& block) {
            std::uint64_t* counts = perThread.local().data();
            const View part = view.crop(block);
            const Index length = block.x.size();
            std::array<int, width> found{};
            forEachRow(block, [&](Index y, Index z, Index c, Index t) {
                visitType(view.type, [&]<class T>(T) {
                    findBins(part.row<const T>(y, z, c, t), task.bins, found.data(), length);
                });
                for (Index i = 0; i < length; i += tables)
                    for (Index table = 0; table < tables; ++table) ++counts[found[i + table] * tables + table];
            });
        });
    for (const Counts& counts : perThread)
        for (Index i = tables; i < tables * places; ++i) task.counts[i / tables - 1] += counts[i];
}

void countLinear(const CountTask<LinearBins>& task, Progress& progress) {
    if (const auto bins = task.views.empty() ? std::nullopt : inFloat(task.bins, task.views.front().type))
        count<BasicLinearBins<float>>({task.views, *bins, task.counts}, progress);
    else
        count(task, progress);
}

template <class T>
[[gnu::flatten]] RETICLE_VECTORISED KeyRange rangeOf(const View& view) {
    constexpr auto most = std::numeric_limits<OrderKey<T>>::max();
    OrderKey<T> least = most, greatest = 0;
    forEachRow(view.box, [&](Index y, Index z, Index c, Index t) {
        for (const T value : std::span(view.row<const T>(y, z, c, t), view.box.x.size())) {
            least = std::min<OrderKey<T>>(least, isFinite(value) ? toOrderKey(value) : most);
            greatest = std::max<OrderKey<T>>(greatest, isFinite(value) ? toOrderKey(value) : 0);
        }
    });
    return least > greatest ? KeyRange{} : KeyRange{least, greatest};
}

void findRange(const RangeTask& task, Progress& progress) {
    const Progress::Stage uncounted(progress, 0, 0);
    std::mutex mutex;
    forEachBlock(task.view.box, 4 * width, 2 * height, progress, [&](const Box& block) {
        const KeyRange own = visitType(task.view.type, [&]<class T>(T) { return rangeOf<T>(task.view.crop(block)); });
        const std::lock_guard lock(mutex);
        *task.range = {std::min(task.range->least, own.least), std::max(task.range->greatest, own.greatest)};
    });
}

} // namespace

void addCountKernels(Device& device) {
    device.addKernel<CountTask<LinearBins>>(countLinear);
    device.addKernel<CountTask<DigitBins>>(count<DigitBins>);
    device.addKernel<RangeTask>(findRange);
}

} // namespace reticle
