#pragma once

#include "core/image/display_task.h"
#include "filters/common/buffer.h"
#include "filters/common/colour.h"

namespace reticle {

/// An OverlayTask, pixel by pixel of the frame.
struct OverlayPixelsTask {
    OverlayTask task;
    const Rgba* hues;

    Box domain() const { return task.frame.box; }
    double cost() const { return 300; }

    RETICLE_SHARED double labelAt(double x, double y) const {
        const Box& box = task.labels.box;
        return sampleAt(task.labels, clampTo(int(x), int(box.x.begin), int(box.x.end)),
                        clampTo(int(y), int(box.y.begin), int(box.y.end)), int(box.z.begin));
    }

    /// Zoomed out, the greatest of a few samples keeps small objects in sight.
    RETICLE_SHARED double labelAround(Point at, Point step) const {
        const int across = int(std::clamp(step.x + 0.99, 1.0, 4.0)), down = int(std::clamp(step.y + 0.99, 1.0, 4.0));
        double label = 0;
        for (int j = 0; j < down; ++j)
            for (int i = 0; i < across; ++i)
                label = std::max(label, labelAt(at.x + step.x * ((i + 0.5) / across - 0.5),
                                                at.y + step.y * ((j + 0.5) / down - 0.5)));
        return label;
    }

    RETICLE_SHARED void operator()(int frameX, int frameY, int) const {
        const Point at = task.mapping.toImage(Point{frameX + 0.5, frameY + 0.5});
        const Box& part = task.part;
        if (at.x < double(part.x.begin) || at.x >= double(part.x.end) || at.y < double(part.y.begin) ||
            at.y >= double(part.y.end))
            return;
        const Point step{std::fabs(task.mapping.step.x), std::fabs(task.mapping.step.y)};
        const double label = labelAround(at, step);
        if (label == 0) return;

        const double width = std::max(step.x, step.y) < 0.4 ? 2 : 1, dx = width * step.x, dy = width * step.y;
        const bool onOutline =
            task.outline && (labelAt(at.x - dx, at.y) != label || labelAt(at.x + dx, at.y) != label ||
                             labelAt(at.x, at.y - dy) != label || labelAt(at.x, at.y + dy) != label);
        const int share = onOutline ? 255 : int(255 * task.fill);
        const Rgba colour = task.colour != 0 ? task.colour : hues[hueOf(std::int64_t(label))];
        Rgba &pixel = Grid<Rgba>(task.frame).at(frameX, frameY, 0), mixed = 0;
        for (int shift = 0; shift < 32; shift += 8)
            mixed |= ((colour >> shift & 255) * share + (pixel >> shift & 255) * (255 - share) + 127) / 255 << shift;
        pixel = mixed;
    }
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

using OverlayTasks = ItemTasks<OverlayPixelsTask, MarkPixelsTask>;

/// The kernel for MarksTask, on any device that has the OverlayTasks.
inline void drawMarks(Device& device, const MarksTask& task, Progress& progress) {
    device.run(MarkPixelsTask{task}, progress);
}

/// The kernel for OverlayTask, on any device that has the OverlayTasks.
inline void overlayLabels(Device& device, const OverlayTask& task, Progress& progress) {
    std::array<Rgba, 256> hues{};
    for (int hue = 0; Rgba& packed : hues) {
        const Triple colour = 255 * colourOfHue(hue++);
        packed = Rgba(colour[0]) | Rgba(colour[1]) << 8 | Rgba(colour[2]) << 16 | 0xFF000000;
    }
    const Buffer<Rgba> onDevice(device, hues);
    device.run(OverlayPixelsTask{task, onDevice.data()}, progress);
}

} // namespace reticle
