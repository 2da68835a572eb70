#include "core/batch/shared_contrast.h"

#include "core/engine/fallback.h"
#include "core/graph/other_files.h"
#include "core/view/plane_painter.h"

namespace reticle {

Graph withSharedContrast(const Toolkit& toolkit, const Batch& batch, Engine& engine, Progress& progress) {
    const Graph& graph = batch.settings.graph;
    Graph shared = graph;
    for (const std::string& input : batch.inputs) try {
            Progress aside(progress, 0);
            const Source source =
                openFor(graph, toolkit, batch.settings.requestFor(input), aside, [](const Message&) {});
            const Plan plan(graph, toolkit.catalog, source);
            const Look look = Look::of(graph, plan, graph.output);
            const StepOutput stepOutput(plan, look.node);
            if (stepOutput.image().content == Content::Picture) break;
            for (const Index channel : look.display.visibleChannels(stepOutput.image())) {
                if (look.display.chosen(channel).range) continue;
                const Interval own = automaticRange(engine, stepOutput, channel, aside);
                auto& range = shared.displays[graph.behindBypass(look.node)].channels[channel].range;
                range = range ? Interval{std::min(range->low, own.low), std::max(range->high, own.high)} : own;
            }
            engine.cache().trimTo(0);
        } catch (const Error& error) {
            progress.check();
            if (isGpuFault(error)) throw;
        }
    return shared;
}

} // namespace reticle
