#include "core/batch/training.h"

#include <ranges>
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/engine/engine.h"
#include "core/operation/learner.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

/// Whether it is known, without opening it, that nobody has painted the node's strokes on an image.
bool lacksStrokes(const Graph& graph, const Node& node, const ListedImage* image, const Catalog& catalog) {
    const Node* strokes = graph.find(node.inputs.back());
    return image && strokes && catalog[strokes->filter].isPainted && !graph.data.paintingOf(image->id, strokes->name);
}

/// Nothing, if no stroke has been painted on the image.
std::optional<Classifier> lessonOf(const Plan& plan, const Node& node, Engine& engine, Progress& progress) {
    if (plan[node.inputs.back()].isBlank) return std::nullopt;
    const StepOutput output(plan, node.name);
    Classifier lesson;
    engine.ask(output, progress, [&](Context& context) {
        lesson = dynamic_cast<const Learner&>(*output.step().operation).lesson(context);
    });
    return lesson;
}

void add(Classifier& all, const Classifier& lesson) {
    if (all.features.count() == 0) all.features = lesson.features;
    all.features.requireSameAs(lesson.features);
    all.examples.insert(all.examples.end(), lesson.examples.begin(), lesson.examples.end());
    for (const auto& [label, entry] : lesson.legend.entries()) {
        const std::string known = all.legend[label].name;
        if (!known.empty() && !entry.name.empty() && known != entry.name)
            throw UsageError(TR("core", "Its label %1 is named “%2”, but on another image “%3”."), label, entry.name,
                             known);
        if (known.empty()) all.legend = all.legend.with(label, entry);
    }
}

} // namespace

std::string learningNode(const Graph& graph, const Catalog& catalog) {
    for (const std::vector<Node>& nodes : {graph.nodesInUse(), graph.nodes})
        for (const Node& node : std::views::reverse(nodes))
            if (!node.bypassed && catalog[node.filter].learns() && node.inputs.size() > 1) return node.name;
    return {};
}

bool holdsStrokes(const Graph& graph, const std::string& node, const Catalog& catalog) {
    return std::ranges::any_of(graph.nodes, [&](const Node& other) {
        return catalog[other.filter].learns() && other.inputs.size() > 1 && other.inputs.back() == node;
    });
}

Batch paintedImages(const Graph& graph) {
    Batch batch{{graph}};
    for (const auto& [id, paintings] : graph.data.paintings) {
        if (!id.path.empty() && std::ranges::count(batch.inputs, id.path) == 0) batch.inputs.push_back(id.path);
        batch.listing.allSeries |= !id.series.empty();
    }
    return batch;
}

Classifier train(Batch batch, const Toolkit& toolkit, Engine& engine, Progress& progress, const Warn& warn) {
    const Catalog& catalog = toolkit.catalog;
    std::ranges::for_each(batch.list(toolkit, progress), warn);
    Graph graph = batch.settings.graph;
    graph.output = learningNode(graph, catalog);
    if (graph.output.empty()) throw UsageError(TR("core", "The graph has no classifier that strokes are wired to."));
    graph = graph.pruned(false);
    Node& node = graph[graph.output];
    node.values[catalog[node.filter].keyOf(Role::File)] = std::string();

    Classifier all;
    for (size_t index = 0; const std::string& input : batch.inputs) {
        const auto stage = progress.part(index++, batch.inputs.size());
        if (lacksStrokes(graph, node, batch.settings.imageOf(input), catalog)) continue;
        const Plan plan(graph, catalog, openFor(graph, toolkit, batch.settings.requestFor(input), progress, warn));
        try {
            if (const auto lesson = lessonOf(plan, node, engine, progress)) add(all, *lesson);
        } catch (const UsageError& error) {
            throw UsageError(TR("core", "%1: %2"), input, error.message());
        }
    }
    sortExamples(all.examples);
    all.forest = RandomForest::grownFrom(all.examples, progress);
    if (all.forest.classes.size() < 2) throw UsageError(TR("core", "Paint strokes of at least two classes first."));
    return all;
}

void save(const Classifier& classifier, const std::filesystem::path& path, bool overwrite) {
    const std::string text = toJson(classifier);
    if (std::ssize(text) > limits::classifierBytes)
        throw OutputError(TR("core", "Cannot write %1: a classifier can have at most %2 bytes. Use fewer strokes."),
                          path, limits::classifierBytes);
    AtomicFile file(path, overwrite);
    file.writeAt(0, text);
    file.commit();
}

} // namespace reticle
