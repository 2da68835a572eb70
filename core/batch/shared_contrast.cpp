#include "core/batch/shared_contrast.h"

#include "core/engine/engine.h"
#include "core/engine/fallback.h"
#include "core/graph/other_files.h"
#include "core/view/contrast.h"
#include "core/view/plane_painter.h"

namespace reticle {

namespace {

/// Makes the ranges in `shared` cover those that are automatic in the layer.
void widen(Display& shared, const Layer& layer, const Plan& plan, Engine& engine, Progress& progress) {
    const StepOutput output(plan, layer.node);
    for (const Index channel : layer.display.visibleChannels(output.image())) {
        if (layer.display.chosen(channel).range || showsAsLabels(output.step())) continue;
        const Interval own = automaticRange(engine, output, channel, progress);
        auto& range = shared.channels[channel].range;
        range = range ? Interval{std::min(range->low, own.low), std::max(range->high, own.high)} : own;
    }
}

} // namespace

Graph withSharedContrast(const Toolkit& toolkit, const Batch& batch, Engine& engine, Progress& progress) {
    const Graph graph = batch.settings.graphInUse();
    Graph shared = batch.settings.graph;
    for (const std::string& input : batch.inputs) try {
            Progress aside(progress, 0);
            const Source source =
                openFor(graph, toolkit, batch.settings.requestFor(input), aside, [](const Message&) {});
            const Plan plan(graph, toolkit.catalog, source);
            const LayerStack stack = LayerStack::of(graph, toolkit.catalog, plan, graph.output);
            if (StepOutput(plan, stack.bottom().node).image().content == Content::Picture) break;
            widen(shared.view.displays[graph.displayOwner(stack.bottom().node, toolkit.catalog)], stack.bottom(), plan,
                  engine, aside);
            for (Layer& layer : shared.view.layers)
                if (const auto drawn =
                        std::ranges::find(stack.layers.begin() + 1, stack.layers.end(), layer.node, &Layer::node);
                    drawn != stack.layers.end())
                    widen(layer.display, *drawn, plan, engine, aside);
            engine.cache().trimTo(0);
        } catch (const Error& error) {
            progress.check();
            if (isGpuFault(error)) throw;
        }
    return shared;
}

} // namespace reticle
