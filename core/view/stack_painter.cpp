#include "core/view/stack_painter.h"

#include "core/engine/engine.h"
#include "core/image/alignment.h"
#include "core/view/camera_plan.h"
#include "core/view/contrast.h"

namespace reticle {
namespace {

/// Of the work of painting, that of finding the contrast.
constexpr double contrastShare = 0.1;

} // namespace

Cut cutThrough(const Plan& plan, const LayerStack& stack, const Layer& layer, const Pane& pane, const Slab& slab) {
    const Affine toLayer = plan.indexOf(layer.node) == plan.indexOf(stack.shown)
                               ? Affine{}
                               : alignmentOf(plan[stack.shown].image, plan[layer.node].image).transform;
    return {toLayer * pane.toVolume, slab.planesIn(pane.plane, Axis::Z), slab.method};
}

void StackPainter::add(Plan plan, Layer layer, const Cut& cut) {
    const Progress::Stage contrast(progress_, 0, contrastShare);
    // The contrast is the whole image's, and not the slice's.
    if (!showsAsLabels(plan[layer.node]))
        layer.display = settled(layer.display, engine_, {plan, layer.node}, progress_);
    Part& part = parts_.emplace_back(Slice(catalog_, std::move(plan), layer.node, cut));
    const Slice& slice = part.slice;
    if (slice.misses) return;
    if (parts_.size() == 1)
        part.painter.emplace(engine_, slice.output(), layer.display, slice.z, t_, progress_);
    else
        part.painter.emplace(engine_, slice.output(), layer, slice.z, t_, progress_);
    if (slice.field) part.painter->limitTo(*slice.field);
}

void StackPainter::add(const Plan& plan, const LayerStack& stack, const Pane& pane, const Slab& slab) {
    for (const Layer& layer : stack.layers) add(plan, layer, cutThrough(plan, stack, layer, pane, slab));
}

void StackPainter::add(const Plan& plan, const Graph& graph, const Node& camera, Size size) {
    const LayerStack stack =
        settled(LayerStack::of(graph, catalog_, plan, camera.firstInput()), engine_, plan, progress_, 1);
    const CameraPlan picture(plan, camera, stack, catalog_, size);
    add(picture.plan, {camera.name, graph.displayOf(camera.name, catalog_)}, {});
    warning_ = picture.warning;
}

void StackPainter::paint(const PlaneTransform& mapping, const View& frame, Keep keep) const {
    const Progress::Stage painting(progress_, contrastShare, 1);
    // One plain image paints over its own last picture, so a slow edit sweeps across that.
    if (parts_.size() == 1 && parts_.front().painter && !parts_.front().slice.field) {
        forEachCell(mapping, frame.box, [&](const PlanePainter& painter, const Box& cell, const PlaneTransform& own) {
            painter.paint(cell, own, frame, keep);
            showable();
        });
        return;
    }
    // Layers go part by part of the frame, so that none is missing from a part that is shown meanwhile.
    const Index side =
        keep == Keep::Yes ? engine_.device().traits().cellSide : std::max(frame.box.x.end, frame.box.y.end);
    const std::vector<Box> parts = cellsOver(frame.box, {side, side});
    for (size_t index = 0; index < parts.size(); ++index) {
        const auto stage = progress_.part(index, parts.size());
        const View part = frame.crop(parts[index]);
        if (keep == Keep::Yes) prepare(mapping, part.box);
        engine_.device().clear(part);
        forEachCell(mapping, part.box, [&](const PlanePainter& painter, const Box& cell, const PlaneTransform& own) {
            painter.paint(cell, own, part, keep);
        });
        showable();
    }
}

void StackPainter::prepare(const PlaneTransform& mapping, const Box& frame) const {
    forEachCell(mapping, frame, [](const PlanePainter& painter, const Box& cell, const PlaneTransform& own) {
        painter.prepare(cell, own);
    });
}

std::optional<Message> StackPainter::warning() const {
    for (const Part& part : parts_)
        if (auto message = engine_.warning(part.slice.output())) return message;
    return warning_;
}

void StackPainter::forEachCell(
    const PlaneTransform& mapping, const Box& frame,
    const std::function<void(const PlanePainter&, const Box&, const PlaneTransform&)>& visit) const {
    for (size_t layer = 0; layer < parts_.size(); ++layer) {
        const Part& part = parts_[layer];
        if (!part.painter) continue;
        const auto ofLayer = progress_.part(layer, parts_.size());
        const PlaneTransform own = part.slice.fromCut * mapping;
        const std::vector<Box> cells = part.painter->cellsFor(own, frame);
        for (size_t index = 0; index < cells.size(); ++index) {
            const auto stage = progress_.part(index, cells.size());
            visit(*part.painter, cells[index], own);
            pause();
        }
    }
}

} // namespace reticle
