#include "core/shared_contrast.h"

#include "core/display.h"
#include "core/fallback.h"

namespace reticle {

Graph withSharedContrast(const Toolkit& toolkit, const Batch& batch, Engine& engine, Job& job) {
    const Graph& graph = batch.processing.graph;
    Graph shared = graph;
    for (const std::string& input : batch.inputs) try {
            Job aside(job, 0);
            const Source source =
                openFor(graph, toolkit, batch.processing.requestFor(input), aside, [](const Message&) {});
            const Plan plan(graph, toolkit.catalog, source);
            const Look look = Look::of(graph, plan, graph.output);
            const Port port(plan, look.node);
            if (port.image().content == Content::Picture) break;
            for (const Index channel : look.display.visibleChannels(port.image())) {
                if (look.display.chosen(channel).range) continue;
                const Interval own = automaticRange(engine, port, channel, aside);
                auto& range = shared.displays[graph.behindBypass(look.node)].channels[channel].range;
                range = range ? Interval{std::min(range->low, own.low), std::max(range->high, own.high)} : own;
            }
            engine.cache().trimTo(0);
        } catch (const Error& error) {
            job.check();
            if (isGpuFault(error)) throw;
        }
    return shared;
}

} // namespace reticle
