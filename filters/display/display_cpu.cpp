#include "filters/display/display_cpu.h"

#include <tbb/enumerable_thread_specific.h>

#include "core/image/statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/display/display_pixel.h"
#include "filters/display/mix_colours.h"
#include "filters/display/overlay.h"

namespace reticle {
namespace {

/// Gives the pixels that PixelPainter does, a row at a time: where a column's samples lie is worked out only once.
class RowPainter : public PixelPainter {
public:
    static constexpr int mostColumns = 512;
    using PixelPainter::PixelPainter;

    template <class T>
    [[gnu::flatten]] RETICLE_VECTORISED void paintBlock(const View& frame) const {
        const Taps columns = tapsAlong(frame.box.x, !mapping_.transposed);
        const int count = int(columns.inside.size());
        std::array<RealFor<T>, mostColumns> values;
        std::array<Rgba, mostColumns> colours;
        std::array<Sum, mostColumns> sums;
        const Taps rows = tapsAlong(frame.box.y, mapping_.transposed);
        for (Index row = 0; row < rows.inside.size() && count > 0; ++row) {
            std::fill_n(sums.begin(), count, Sum{});
            for (const Shown shown : std::span(channels_).first(channelCount_)) {
                gather<T>(columns, rows, row, shown.channel, values.data());
                for (int x = 0; x < count; ++x) colours[x] = colourOf(shown, values[x]);
                for (int x = 0; x < count; ++x) sums[x].add(colours[x]);
            }
            auto* pixels =
                reinterpret_cast<Rgba*>(frame.address(columns.inside.begin, rows.inside.begin + row, 0, 0, 0));
            if (alpha_ < 0) {
                for (int x = 0; x < count; ++x) pixels[x] = sums[x].under(255);
                continue;
            }
            gather<T>(columns, rows, row, alpha_, values.data());
            for (int x = 0; x < count; ++x) pixels[x] = withAlpha(sums[x], values[x]);
        }
    }

private:
    /// The frame's pixels along one axis whose centres lie in the image, and the offset of each of their samples.
    struct Taps {
        Range inside;
        std::array<std::array<Index, mostColumns>, mostTaps> offsets;
    };

    Taps tapsAlong(Range pixels, bool imagesX) const {
        const Range range = imagesX ? image_.box.x : image_.box.y;
        const int taps = imagesX ? tapsX_ : tapsY_;
        const double stride = (imagesX ? mapping_.step.x : mapping_.step.y) / taps;
        Taps result;
        for (Index pixel = pixels.begin; pixel < pixels.end; ++pixel) {
            const Point at = mapping_.toImage(Point{double(pixel) + 0.5, double(pixel) + 0.5});
            const double centre = imagesX ? at.x : at.y;
            if (centre < double(range.begin) || centre >= double(range.end)) continue;
            if (result.inside.size() == 0) result.inside = {pixel, pixel};
            for (int tap = 0; tap < taps; ++tap)
                result.offsets[tap][result.inside.size()] =
                    (tapAt(centre, stride, tap, taps, int(range.begin), int(range.end)) - range.begin) *
                    (imagesX ? 1 : image_.rowStride);
            ++result.inside.end;
        }
        return result;
    }

    template <class T>
    void gather(const Taps& columns, const Taps& rows, Index row, int channel, RealFor<T>* __restrict values) const {
        const Index count = columns.inside.size();
        std::fill_n(values, count, 0);
        for (int j = 0; j < tapsY_; ++j)
            for (int i = 0; i < tapsX_; ++i) {
                const T* line = reinterpret_cast<const T*>(image_.data) + channel * image_.channelStride +
                                rows.offsets[mapping_.transposed ? i : j][row];
                const Index* offsets = columns.offsets[mapping_.transposed ? j : i].data();
                for (Index x = 0; x < count; ++x) values[x] += line[offsets[x]];
            }
        for (Index x = 0; x < count; ++x) values[x] /= RealFor<T>(tapsX_ * tapsY_);
    }
};

template <class T>
[[gnu::flatten]] RETICLE_VECTORISED void paintPixels(const PixelPainter& painter, const View& frame) {
    const Grid<Rgba> pixels(frame);
    for (int y = pixels.y0; y < pixels.y1; ++y)
        for (int x = pixels.x0; x < pixels.x1; ++x) painter.paint<T>(x, y, pixels.at(x, y, 0));
}

void paint(const DisplayTask& task, Progress& progress) {
    const RowPainter painter(task);
    // Rows are quicker, but paint every pixel.
    const bool skipsPixels =
        task.blend || task.coverage ||
        std::ranges::any_of(task.channels, [](const DisplayTask::Shown& shown) { return shown.hidden.width() >= 0; });
    visitType(task.image.type, [&]<class T>(T) {
        forEachBlock(task.frame.box, RowPainter::mostColumns, 32, progress, [&](const Box& block) {
            if (skipsPixels)
                paintPixels<T>(painter, task.frame.crop(block));
            else
                painter.paintBlock<T>(task.frame.crop(block));
        });
    });
}

template <class T, class Bins>
[[gnu::flatten]] RETICLE_VECTORISED void findBins(const T* __restrict samples, Bins bins, int* __restrict found,
                                                  Index count) {
    for (Index i = 0; i < count; ++i) found[i] = bins(samples[i]);
}

template <class Bins>
void count(const CountTask<Bins>& task, Progress& progress) {
    constexpr Index width = 2048;
    using Counts = std::vector<std::uint64_t>;
    // ThreadSanitizer cannot follow oneTBB's own allocator.
    tbb::enumerable_thread_specific<Counts, std::allocator<Counts>> perThread(task.counts.size());
    const Progress::Stage uncounted(progress, 0, 0);
    for (const View& view : task.views)
        forEachBlock(view.box, width, 64, progress, [&](const Box& block) {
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
    addItemKernels(device, OverlayTasks{});
    addComposedKernel(device, overlayLabels);
    addComposedKernel(device, drawMarks);
    addItemKernels(device, ItemTasks<MixPixelsTask>{});
    addComposedKernel(device, mixColours);
    device.addKernel<CountTask<LinearBins>>(count<LinearBins>);
    device.addKernel<CountTask<DigitBins>>(count<DigitBins>);
}

} // namespace reticle
