#pragma once

#include "core/display_task.h"
#include "core/engine.h"
#include "core/look.h"
#include "core/statistics.h"

namespace reticle {

/// A device view of an image in the screen's primaries. If it holds any colour, it holds all three.
Tile inRec709(Device& device, const ImageInfo& image, const Tile& part, Job& job);

/// The range that shows a channel well. It comes from a fixed sample of all planes, so it never depends on the view.
Interval automaticRange(Engine& engine, const Port& port, Index channel, Job& job);

/// The display with nothing left that follows from the values, for showing another form of the same image.
Display settled(Display display, Engine& engine, const Port& port, Job& job);

/// The histogram of a box, made on the device. It leaves out values far beyond the automatic range, as a hot pixel's.
Histogram histogramOf(Engine& engine, const Port& port, const Box& box, Job& job);

/// Paints one plane of a step's output, as a Display says. The canvas, thumbnails and saved views all use it.
class PlanePainter {
public:
    PlanePainter(Engine& engine, const Port& port, const Display& display, Index z, Index t, Job& job);
    PlanePainter(Engine& engine, const Plan& plan, const Look& look, Index z, Index t, Job& job);

    /// The cells of a fixed grid that a part of the image touches, from its middle outwards.
    std::vector<Box> cells(const Box& region) const;

    /// Computes a cell, and paints what `frame`, a device view of Rgba, shows of it.
    void paint(const Box& cell, const Mapping& mapping, const View& frame, Keep keep = Keep::Yes);
    /// Paints all that `frame` shows, and calls `between` between the cells.
    void paintAll(
        const Mapping& mapping, const View& frame, Keep keep = Keep::Yes, const std::function<void()>& between = [] {});

private:
    std::vector<Tile> labelsIn(const Box& cell, const Mapping& mapping, Keep keep);

    Engine& engine_;
    Port port_;
    Job& job_;
    Box plane_;
    std::vector<DisplayTask::Layer> layers_;
    std::vector<Tile> colours_;
    std::optional<Port> labels_;
    Box labelPlane_;
    LabelDisplay style_;
};

} // namespace reticle
