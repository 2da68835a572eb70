#pragma once

#include <deque>

#include "core/view/layer_stack.h"
#include "core/view/panes.h"
#include "core/view/plane_painter.h"
#include "core/view/slice.h"

namespace reticle {

/// Where a pane cuts a layer, which must be one of the stack's.
Cut cutThrough(const Plan& plan, const LayerStack& stack, const Layer& layer, const Pane& pane, const Slab& slab);

/// Paints layers over each other, each from its own grid, into a frame of Rgba on the device.
class StackPainter {
public:
    StackPainter(Engine& engine, const Catalog& catalog, Index t, Progress& progress)
        : engine_(engine), catalog_(catalog), t_(t), progress_(progress) {}
    StackPainter(const StackPainter&) = delete;
    StackPainter& operator=(const StackPainter&) = delete;
    ~StackPainter() = default;

    /// The first is the bottom one.
    void add(Plan plan, Layer layer, const Cut& cut);
    /// All of a stack's layers, from their exact values.
    void add(const Plan& plan, const LayerStack& stack, const Pane& pane, const Slab& slab);

    /// A camera's picture at some size, with the layers of its volume. The frame's pixels are the picture's.
    void add(const Plan& plan, const Graph& graph, const Node& camera, Size size);

    /// `mapping` leads from the frame to the pane's plane.
    void paint(const PlaneTransform& mapping, const View& frame, Keep keep = Keep::Yes) const;
    /// Leaves in the cache what paint() would compute.
    void prepare(const PlaneTransform& mapping, const Box& frame) const;
    /// That of the first layer that has one.
    std::optional<Message> warning() const;
    void warn(const Message& warning) { warning_ = warning; }

    /// Called when the engine is free for small questions.
    std::function<void()> pause = [] {};
    /// Called when what the frame holds so far is fit to be shown.
    std::function<void()> showable = [] {};

private:
    struct Part {
        Slice slice;
        std::optional<PlanePainter> painter; ///< Missing if the cut misses the layer.
    };

    void forEachCell(
        const PlaneTransform& mapping, const Box& frame,
        const std::function<void(const PlanePainter&, const Box& cell, const PlaneTransform&)>& visit) const;

    Engine& engine_;
    const Catalog& catalog_;
    Index t_;
    Progress& progress_;
    std::deque<Part> parts_;
    std::optional<Message> warning_;
};

} // namespace reticle
