#include "filters/display/display_cpu.h"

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
            for (int channel = 0; channel < channelCount_; ++channel) {
                // A copy stays in registers, as the compiler then knows that no store changes it.
                const Shown shown = channels_[channel];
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
            for (int x = 0; x < count; ++x) pixels[x] = withAlpha(sums[x], float(values[x]));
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
        Taps result;
        for (Index pixel = pixels.begin; pixel < pixels.end; ++pixel) {
            const Footing footing = footingOf(int(pixel), imagesX);
            if (!footing.isInside) continue;
            if (result.inside.size() == 0) result.inside = {pixel, pixel};
            for (int tap = 0; tap < (imagesX ? tapsX_ : tapsY_); ++tap)
                result.offsets[tap][result.inside.size()] =
                    (footing.taps[tap] - range.begin) * (imagesX ? 1 : image_.rowStride);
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

template <class T, class Painter>
[[gnu::flatten]] void paintPixels(const Painter& painter, const View& frame) {
    const Grid<Rgba> pixels(frame);
    const bool transposed = painter.isTransposed();
    std::vector<typename Painter::Footing> columns;
    for (int x = pixels.x0; x < pixels.x1; ++x) columns.push_back(painter.footingOf(x, !transposed));
    for (int y = pixels.y0; y < pixels.y1; ++y) {
        const auto row = painter.footingOf(y, transposed);
        for (int x = pixels.x0; const auto& column : columns)
            painter.template paint<T>(transposed ? row : column, transposed ? column : row, pixels.at(x++, y, 0));
    }
}

void overlay(Device& device, const OverlayTask& task, Progress& progress) {
    Buffer<Rgba> hues;
    const OverlayPainter painter(device, task, hues);
    visitType(task.labels.type, [&]<class T>(T) {
        forEachBlock(task.frame.box, 512, 32, progress,
                     [&](const Box& block) { paintPixels<T>(painter, task.frame.crop(block)); });
    });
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
                paintPixels<T, PixelPainter>(painter, task.frame.crop(block));
            else
                painter.paintBlock<T>(task.frame.crop(block));
        });
    });
}

} // namespace

void addDisplayKernels(Device& device) {
    device.addKernel<DisplayTask>(paint);
    addItemKernels(device, OverlayTasks{});
    addComposedKernel(device, overlay);
    addComposedKernel(device, drawMarks);
    addItemKernels(device, ItemTasks<MixPixelsTask>{});
    addComposedKernel(device, mixColours);
    addCountKernels(device);
}

} // namespace reticle
