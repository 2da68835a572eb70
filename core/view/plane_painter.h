#pragma once

#include "core/engine/engine.h"
#include "core/image/display_task.h"
#include "core/image/statistics.h"
#include "core/view/look.h"

namespace reticle {


/// The range that shows a channel well. It comes from a fixed sample of all planes, so it never depends on the view.
Interval automaticRange(Engine& engine, const StepOutput& stepOutput, Index channel, Progress& progress);

/// The display with nothing left that follows from the values, for showing another form of the same image.
Display settled(Display display, Engine& engine, const StepOutput& stepOutput, Progress& progress);

/// The histogram of a box, made on the device. It leaves out values far beyond the automatic range, as a hot pixel's.
Histogram histogramOf(Engine& engine, const StepOutput& stepOutput, const Box& box, Progress& progress);

/// Paints one plane of a step's output, as a Display says. The canvas, thumbnails and saved views all use it.
class PlanePainter {
public:
    PlanePainter(Engine& engine, const StepOutput& stepOutput, const Display& display, Index z, Index t,
                 Progress& progress);
    PlanePainter(Engine& engine, const Plan& plan, const Look& look, Index z, Index t, Progress& progress);

    /// The cells of a fixed grid that a part of the image touches, from its middle outwards.
    std::vector<Box> cells(const Box& region) const;

    /// Computes a cell, and paints what `frame`, a device view of Rgba, shows of it.
    void paint(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep = Keep::Yes);
    /// Paints all that `frame` shows, and calls `between` between the cells.
    void paintAll(
        const PlaneTransform& mapping, const View& frame, Keep keep = Keep::Yes,
        const std::function<void()>& between = [] {});

private:
    std::vector<Tile> labelsIn(const Box& cell, const PlaneTransform& mapping, Keep keep);

    Engine& engine_;
    StepOutput stepOutput_;
    Progress& progress_;
    Box plane_;
    std::vector<DisplayTask::Shown> channels_;
    std::vector<Tile> colours_;
    std::optional<StepOutput> labels_;
    Box labelPlane_;
    LabelDisplay style_;
};

} // namespace reticle
