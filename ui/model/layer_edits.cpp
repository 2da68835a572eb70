#include "ui/model/layer_edits.h"

#include "core/base/error.h"
#include "core/graph/partner_files.h"

namespace reticle::ui {

std::optional<size_t> LayerEdits::layerOf(const std::string& node) const {
    const std::vector<Layer>& layers = document_.graph().view.layers;
    const auto found = std::ranges::find(layers, node, &Layer::node);
    return found == layers.end() ? std::nullopt : std::optional<size_t>(found - layers.begin());
}

void LayerEdits::toggle(const std::string& node) const {
    if (const auto layer = layerOf(node)) {
        document_.edit(tr("Remove a layer"),
                       [&](Graph& graph) { graph.view.layers.erase(graph.view.layers.begin() + Index(*layer)); });
        return;
    }
    const std::string bottom = document_.stack().bottom().node;
    document_.edit(tr("Add a layer"), [&](Graph& graph) {
        if (graph.output == node) graph.output = bottom == node ? sourceName : bottom;
        addTo(graph, node);
    });
    document_.selectLayer(layerOf(node));
}

void LayerEdits::addFile(const FileName& file) const {
    const Filter& filter = document_.toolkit().catalog["file"];
    const std::string &image = document_.scene().source.name, own = asEachImagesOwn(file.path, image);
    std::string node;
    document_.edit(tr("Add a layer"), [&](Graph& graph) {
        node = graph.branch(filter, sourceName);
        graph[node].values[filter.keyOf(Role::File)] = partnerOf(own, image) == file.path ? own : file.path;
        graph[node].values[filter.keyOf(Role::Series)] = file.series;
        addTo(graph, node);
        const Plan plan(graph, document_.toolkit().catalog, document_.scene().source);
        if (const auto problem = problemAsLayer(plan[node], plan[document_.volumeNode()])) throw UsageError(*problem);
    });
    if (const auto layer = layerOf(node)) document_.selectLayer(layer);
}

void LayerEdits::remove(size_t layer) const {
    document_.edit(tr("Remove a layer"), [&](Graph& graph) {
        const std::string node = graph.view.layers[layer].node;
        graph.view.layers.erase(graph.view.layers.begin() + Index(layer));
        const auto readsIt = [&](const Node& other) { return std::ranges::count(other.inputs, node) > 0; };
        if (graph.find(node) && graph[node].inputs.empty() && std::ranges::none_of(graph.nodes, readsIt))
            graph.remove(node);
    });
}

void LayerEdits::move(size_t layer, int by) const {
    const size_t other = layer + by;
    if (other >= document_.graph().view.layers.size()) return;
    document_.edit(tr("Move a layer"),
                   [&](Graph& graph) { std::swap(graph.view.layers[layer], graph.view.layers[other]); });
    document_.selectLayer(other);
}

void LayerEdits::setHoldsLabels(size_t layer, bool labels) const {
    document_.edit(tr("Change a layer"), [&](Graph& graph) {
        const std::string node = graph.view.layers[layer].node;
        graph[node].values[document_.filterOf(node)->keyOf(Role::AsLabels)] = labels;
        // The file is opened anew, so its step is not there yet.
        Step step = document_.plan()[node];
        step.error.reset();
        step.image.content = labels ? Content::Labels : Content::Intensity;
        graph.view.layers[layer] = {};
        graph.view.layers[layer] = newLayer(graph, step, node);
    });
}

void LayerEdits::edit(size_t layer, const QString& label, const std::function<void(Layer&)>& change) const {
    document_.edit(label, [&](Graph& graph) { change(graph.view.layers[layer]); });
}

void LayerEdits::addTo(Graph& graph, const std::string& node) const {
    if (graph.view.layers.size() == ViewSettings::mostLayers)
        throw UsageError(TR("ui", "At most %1 layers can be shown."), ViewSettings::mostLayers);
    const Plan plan(graph, document_.toolkit().catalog, document_.scene().source);
    graph.view.layers.push_back(newLayer(graph, plan[node], node));
}

} // namespace reticle::ui
