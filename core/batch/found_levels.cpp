#include "core/batch/found_levels.h"

#include <set>

#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/graph/other_files.h"

namespace reticle {
namespace {

/// The graph with only the nodes that lead to some output.
Graph graphInUse(const Batch& batch) {
    std::set<std::string> used;
    for (const Batch& each : batch.byOutput())
        for (const Node& node : each.settings.graph.pruned(false).nodes) used.insert(node.name);
    Graph graph = batch.settings.graph;
    std::erase_if(graph.nodes, [&](const Node& node) { return !used.contains(node.name); });
    return graph;
}

void addLevels(FoundLevels& found, Engine& engine, const Plan& plan, const Node& node, const Filter& filter,
               Progress& progress) {
    const std::vector<std::string> keys = automaticLevels(node, filter);
    if (keys.empty()) return;
    const StepOutput output(plan, node.name);
    const ImageInfo& input = plan[node.firstInput()].image;
    for (Index time = 0; time < input.size.t; ++time) {
        const Values levels = engine.automaticValues(output, 0, time, progress);
        for (Index channel = 1; channel < input.colourChannels(); ++channel)
            if (engine.automaticValues(output, channel, time, progress) != levels)
                throw UsageError(
                    TR("core", "%1 finds a level for each channel, and only one can be held. Put channel before it."),
                    node.name);
        for (const std::string& key : keys)
            if (const auto* level = levels.contains(key) ? std::get_if<double>(&levels.at(key)) : nullptr;
                level && std::isfinite(*level))
                found[node.name][key].push_back(*level);
    }
}

} // namespace

FoundLevels findLevels(const Toolkit& toolkit, const Batch& batch, const std::string& device, Index memory,
                       Progress& progress) {
    const Graph graph = graphInUse(batch);
    DevicePool devices(toolkit.devices, deviceIds(device).front(), memory);
    FoundLevels found;
    for (const std::string& input : batch.inputs) try {
            Progress part(progress, 1 / double(batch.inputs.size()));
            if (const ListedImage* image = batch.settings.imageOf(input); image && image->failure) continue;
            const Source source =
                openFor(graph, toolkit, batch.settings.requestFor(input), part, [](const Message&) {});
            const Plan plan(graph, toolkit.catalog, source);
            Engine engine(devices.engines().leader().device(), devices.engines().leader().budget());
            for (const Node& node : graph.nodes)
                addLevels(found, engine, plan, node, toolkit.catalog[node.filter], part);
        } catch (const InputError&) {
            progress.check();
        }
    if (found.empty()) throw UsageError(TR("core", "The graph has no automatic level to hold."));
    return found;
}

} // namespace reticle
