#pragma once

#include "core/graph/plan.h"
#include "core/image/display_task.h"

namespace reticle {

class Engine;

/// Paints one plane of a step's output into a frame, which is a device view of Rgba. It computes the cells of a fixed
/// grid, so that a pan finds them in the cache.
class PlanePainter {
public:
    /// With no layer it paints intensities as the display says, in place of what the frame holds. The canvas,
    /// thumbnails and saved views all use it.
    PlanePainter(Engine& engine, const StepOutput& output, const Display& display, Index z, Index t,
                 Progress& progress);
    /// Lays intensities, labels or a mask over what the frame holds.
    PlanePainter(Engine& engine, const StepOutput& output, const Layer& layer, Index z, Index t, Progress& progress);

    /// Of an oblique plane, only this part is painted.
    void limitTo(const FieldOfView& field) { field_ = field; }

    /// The cells that a frame shows, from its middle outwards.
    std::vector<Box> cellsFor(const PlaneTransform& mapping, const Box& frame) const;
    /// Leaves a cell in the cache.
    void prepare(const Box& cell, const PlaneTransform& mapping) const;
    /// Computes a cell, and paints what the frame shows of it.
    void paint(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep = Keep::Yes) const;

private:
    void takeChannels(const Display& display);
    void paintIntensities(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep) const;
    void paintLabels(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep) const;
    /// With the halo that outlines need.
    Box labelsFor(const Box& cell, const PlaneTransform& mapping, Index channel) const;

    Engine& engine_;
    StepOutput output_;
    Progress& progress_;
    Box plane_;
    std::vector<DisplayTask::Shown> channels_;
    std::vector<Tile> colours_;
    std::map<Index, Rgba> labelColours_; ///< By channel; 0 gives each label its own.
    std::optional<Blend> blend_;
    std::optional<LabelDisplay::Style> labelStyle_;
    std::optional<FieldOfView> field_;
};

} // namespace reticle
