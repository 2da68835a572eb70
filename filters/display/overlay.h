#pragma once

#include "core/image/display_task.h"
#include "filters/common/buffer.h"
#include "filters/common/colour.h"

namespace reticle {

/// The maths of one pixel of an OverlayTask, in the manner of PixelPainter.
class OverlayPainter {
public:
    struct Footing {
        bool isInside;
        int taps[4];
        int before, centre, after; ///< A label is on its outline if those beside it differ.
    };

    /// Puts the colours into `hues`, which must outlive it.
    OverlayPainter(Device& device, const OverlayTask& task, Buffer<Rgba>& hues)
        : task_(task),
          fill_(int(255 * task.fill)),
          tapsX_(int(std::clamp(std::fabs(task.mapping.step.x) + 0.99, 1.0, 4.0))),
          tapsY_(int(std::clamp(std::fabs(task.mapping.step.y) + 0.99, 1.0, 4.0))) {
        std::array<Rgba, 256> all{};
        for (int hue = 0; Rgba& packed : all) {
            const Triple colour = 255 * colourOfHue(hue++);
            packed = Rgba(colour[0]) | Rgba(colour[1]) << 8 | Rgba(colour[2]) << 16 | 0xFF000000;
        }
        hues_ = (hues = {device, all}).data();
    }

    RETICLE_SHARED bool isTransposed() const { return task_.mapping.transposed; }

    RETICLE_SHARED Footing footingOf(int pixel, bool imagesX) const {
        const Point at = task_.mapping.toImage(Point{pixel + 0.5, pixel + 0.5});
        const Point steps{std::fabs(task_.mapping.step.x), std::fabs(task_.mapping.step.y)};
        const Range part = imagesX ? task_.part.x : task_.part.y,
                    all = imagesX ? task_.labels.box.x : task_.labels.box.y;
        const double centre = imagesX ? at.x : at.y, step = imagesX ? steps.x : steps.y;
        if (centre < double(part.begin) || centre >= double(part.end)) return {};
        const auto indexAt = [&](double away) { return clampTo(int(centre + away), int(all.begin), int(all.end)); };
        const double width = (std::max(steps.x, steps.y) < 0.4 ? 2 : 1) * step;
        Footing footing{true, {}, indexAt(-width), indexAt(0), indexAt(width)};
        for (int tap = 0, taps = imagesX ? tapsX_ : tapsY_; tap < taps; ++tap)
            footing.taps[tap] = indexAt(step * ((tap + 0.5) / taps - 0.5));
        return footing;
    }

    template <class T>
    RETICLE_SHARED void paint(const Footing& xs, const Footing& ys, Rgba& pixel) const {
        if (!xs.isInside || !ys.isInside) return;
        const Grid<const T> labels(task_.labels);
        // Zoomed out, the greatest of a few samples keeps small objects in sight.
        T label = 0;
        for (int j = 0; j < tapsY_; ++j)
            for (int i = 0; i < tapsX_; ++i) label = std::max(label, labels.at(xs.taps[i], ys.taps[j], labels.z0));
        if (label == 0) return;

        const auto differs = [&](int x, int y) { return labels.at(x, y, labels.z0) != label; };
        const bool onOutline = task_.outline && (differs(xs.before, ys.centre) || differs(xs.after, ys.centre) ||
                                                 differs(xs.centre, ys.before) || differs(xs.centre, ys.after));
        const int share = onOutline ? 255 : fill_;
        const Rgba colour = task_.colour != 0 ? task_.colour : hues_[hueOf(std::int64_t(label))];
        Rgba mixed = 0;
        for (int shift = 0; shift < 32; shift += 8)
            mixed |= ((colour >> shift & 255) * share + (pixel >> shift & 255) * (255 - share) + 127) / 255 << shift;
        pixel = mixed;
    }

private:
    OverlayTask task_;
    const Rgba* hues_ = nullptr;
    int fill_, tapsX_, tapsY_;
};

/// A MarksTask, pixel by pixel of the labels. Rings that cross write the same colour, so their order does not matter.
struct MarkPixelsTask {
    MarksTask task;

    Box domain() const { return task.labels.box; }
    double cost() const { return 40; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        if (!isSet(sampleAt(task.labels, x, y, z))) return;
        const PlaneTransform& mapping = task.mapping;
        const Point along{(x + 0.5 - mapping.origin.x) / mapping.step.x, (y + 0.5 - mapping.origin.y) / mapping.step.y};
        const Point centre = mapping.transposed ? Point{along.y, along.x} : along;
        const Grid<Rgba> frame(task.frame);
        constexpr int outer = MarksTask::radius;
        for (int j = -outer; j <= outer; ++j)
            for (int i = -outer; i <= outer; ++i) {
                const double across = std::floor(centre.x) + i, down = std::floor(centre.y) + j;
                const int square = i * i + j * j;
                if (square > (outer - 2) * (outer - 2) && square < outer * outer && across >= frame.x0 &&
                    across < frame.x1 && down >= frame.y0 && down < frame.y1)
                    shared::store(frame.at(int(across), int(down), 0), task.colour);
            }
    }
};

using OverlayTasks = ItemTasks<MarkPixelsTask>;

/// The kernel for MarksTask, on any device that has the OverlayTasks.
inline void drawMarks(Device& device, const MarksTask& task, Progress& progress) {
    device.run(MarkPixelsTask{task}, progress);
}

} // namespace reticle
