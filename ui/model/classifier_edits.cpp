#include "ui/model/classifier_edits.h"

#include "core/base/error.h"
#include "core/batch/training.h"
#include "core/graph/graph_result.h"

namespace reticle::ui {
namespace {

void addLayer(Graph& graph, const Layer& layer) {
    if (graph.view.layers.size() == ViewSettings::mostLayers)
        throw UsageError(TR("ui", "At most %1 layers can be shown."), ViewSettings::mostLayers);
    graph.view.layers.push_back(layer);
}

} // namespace

std::string ClassifierEdits::addLearner(Graph& graph, const char* filter, const std::string& input,
                                        const std::string& image) const {
    const Catalog& catalog = document_.toolkit().catalog;
    graph.output = graph.branch(catalog["edit_labels"], image);
    graph[graph.output].title = tr("Strokes").toStdString();
    graph[graph.output].values["start"] = std::string("nothing");
    graph.result = graph.branch(catalog[filter], input);
    graph.connect(graph.output, graph.result, 1);
    return graph.result;
}

void ClassifierEdits::classifyPixels() const {
    const std::string image = document_.stack().bottom().node;
    document_.keepCamera();
    document_.edit(tr("Classify pixels"), [&](Graph& graph) {
        const std::string classes = addLearner(graph, "classify_pixels", image, image);
        addLayer(graph, {.node = classes, .blend = {.opacity = 0.25}, .style = LabelDisplay::Style::Fill});
        graph.result.clear();
    });
}

void ClassifierEdits::classifyObjects() const {
    const Catalog& catalog = document_.toolkit().catalog;
    const std::string image = document_.stack().bottom().node, table = document_.tableNode();
    document_.keepCamera();
    document_.edit(tr("Classify objects"), [&](Graph& graph) {
        const std::string learner = addLearner(graph, "classify_objects", table, image);
        addLayer(graph, {.node = table, .style = LabelDisplay::Style::Outline});
        const std::string classes = graph.branch(catalog["paint"], learner);
        graph[classes].values["column"] = std::string("class");
        graph[classes].values["labels"] = true;
        addLayer(graph, {.node = classes, .blend = {.opacity = 0.5}});
    });
}

const Node* ClassifierEdits::learner() const {
    const Graph& graph = document_.graph();
    const Catalog& catalog = document_.toolkit().catalog;
    return graph.find(learningNode(withResultAsOutput(graph, catalog), catalog));
}

bool ClassifierEdits::learnsTheSame(const Node& node) const {
    const Node* own = learner();
    return own && node.filter == own->filter && node.inputs == own->inputs;
}

std::string ClassifierEdits::doubtNode() const {
    for (const Layer& layer : document_.graph().view.layers)
        if (const Node* node = document_.graph().find(layer.node);
            node && node != learner() && learnsTheSame(*node) && node->values.contains("output"))
            return node->name;
    return {};
}

void ClassifierEdits::toggleDoubt() const {
    const std::string shown = doubtNode();
    const Node own = *learner();
    document_.edit(tr("Show the doubt"), [&](Graph& graph) {
        if (!shown.empty()) {
            graph.remove(shown);
            return;
        }
        const std::string doubt = graph.branch(document_.toolkit().catalog[own.filter], own.firstInput());
        graph.connect(own.inputs.back(), doubt, 1);
        graph[doubt].title = tr("Doubt").toStdString();
        graph[doubt].values = own.values;
        graph[doubt].values["output"] = std::string("doubt");
        // The last node would become the result.
        std::rotate(std::ranges::find(graph.nodes, own.name, &Node::name), graph.nodes.end() - 1, graph.nodes.end());
        Layer layer{.node = doubt, .blend = {.opacity = 0.8}};
        layer.display.channels[0] = {.colourMap = "hot", .range = Interval{0, 1}, .threshold = 0.5};
        addLayer(graph, layer);
    });
}

void ClassifierEdits::useModel(const std::string& path) const {
    document_.edit(tr("Use the stored classifier"), [&](Graph& graph) {
        for (Node& node : graph.nodes)
            if (learnsTheSame(node)) node.values["model"] = path;
    });
}

} // namespace reticle::ui
