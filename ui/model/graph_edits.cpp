#include "ui/model/graph_edits.h"

#include <ranges>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/other_files.h"
#include "core/graph/partner_files.h"
#include "ui/model/region_edits.h"
#include "ui/text.h"

namespace reticle::ui {

namespace {

/// A file that is picked beside the image is each image's own partner, unless it is said to be the same for all.
void settlePartner(Node& node, const Filter& filter, const std::string& image) {
    auto& path = std::get<std::string>(node.values[filter.keyOf(Role::File)]);
    if (image.empty() || filter.readsModel) return;
    if (std::get<bool>(node.values[filter.keyOf(Role::SameForAll)]))
        path = partnerOf(path, image);
    else if (path.find('{') == std::string::npos)
        path = asEachImagesOwn(path, image);
}

} // namespace

void GraphEdits::add(const Filter& filter, const Settings& settings) const {
    const Node* selected = document_.graph().find(document_.selected());
    const bool onCamera = selected && document_.filterOf(selected->name)->isCamera();
    const std::string input = onCamera ? selected->firstInput() : document_.selected();
    if (!filter.isCamera() && !filter.inputs.empty()) document_.keepCamera();
    const auto nodes = std::views::reverse(document_.graph().nodes);
    const auto file = std::ranges::find(nodes, "file", &Node::filter);
    // A camera or a file node starts a branch, since the nodes downstream still need the input's values.
    if (filter.isCamera() || filter.inputs.empty()) branch(filter, input, settings);
    // The opened image is the fixed one, so it is the second file that moves.
    else if (filter.name == "register" && input == sourceName && file != nodes.end())
        branch(filter, std::string(file->name), settings);
    else
        document_.edit(tr("Add %1").arg(translated(filter.label)), [&](Graph& graph) {
            graph.output = graph.insert(filter, input);
            prepare(graph[graph.output], filter, settings);
        });
}

void GraphEdits::branch(const Filter& filter, const std::string& input, const Settings& settings) const {
    document_.edit(tr("Add %1").arg(translated(filter.label)), [&](Graph& graph) {
        graph.output = graph.branch(filter, input);
        prepare(graph[graph.output], filter, settings);
    });
}

void GraphEdits::prepare(Node& node, const Filter& filter, const Settings& settings) const {
    filter.set(node.values, settings);
    if (filter.name == "crop") RegionEdits(document_).fitCrop(node);
    if (const Region* region = document_.region(); filter.name == "kymograph" && region && region->isLine())
        node.values[filter.keyOf(Role::Regions)] = region->name;
}

void GraphEdits::duplicate(const std::string& node) const {
    document_.edit(tr("Duplicate %1").arg(document_.titleOf(node)), [&](Graph& graph) {
        Node copy = graph[node];
        graph.output = copy.name = graph.branch(*document_.filterOf(node), copy.firstInput());
        if (!copy.title.empty()) copy.title = tr("%1, copy").arg(QString::fromStdString(copy.title)).toStdString();
        graph[graph.output] = copy;
    });
}

void GraphEdits::rename(const std::string& node, const QString& title) const {
    document_.edit(tr("Rename %1").arg(document_.titleOf(node)),
                   [&](Graph& graph) { graph[node].title = title.simplified().toStdString(); });
}

void GraphEdits::remove(const std::string& node) const {
    document_.edit(tr("Delete %1").arg(document_.titleOf(node)), [&](Graph& graph) { graph.remove(node); });
}

void GraphEdits::clear() const {
    document_.edit(tr("Clear the graph"), [](Graph& graph) { graph = {.data = graph.data}; });
}

void GraphEdits::makeResult(const std::string& node) const {
    document_.edit(tr("Make %1 the result").arg(document_.titleOf(node)), [&](Graph& graph) { graph.result = node; });
}

void GraphEdits::labelBefore(const std::string& node) const {
    const Filter& filter = document_.toolkit().catalog["label"];
    document_.edit(tr("Add %1").arg(translated(filter.label)), [&](Graph& graph) {
        graph.connect(graph.branch(filter, std::string(graph[node].firstInput())), node, 0);
        graph.output = node;
    });
}

void GraphEdits::toggleBypass(const std::string& node) const {
    document_.edit(tr("Switch %1").arg(document_.titleOf(node)),
                   [&](Graph& graph) { graph[node].bypassed = !graph[node].bypassed; });
}

void GraphEdits::connect(const std::string& from, const std::string& to, size_t port) const {
    document_.edit(tr("Rewire %1").arg(document_.titleOf(to)), [&](Graph& graph) {
        if (from.empty())
            graph[to].inputs.resize(port);
        else
            graph.connect(from, to, port);
    });
}

void GraphEdits::moveAfter(const std::string& node, const std::string& input) const {
    document_.edit(tr("Move %1").arg(document_.titleOf(node)), [&](Graph& graph) { graph.moveAfter(node, input); });
}

void GraphEdits::moveUp(const std::string& node) const {
    const Graph& graph = document_.graph();
    if (const Node* before = graph.find(graph.find(node)->firstInput())) moveAfter(node, before->firstInput());
}

void GraphEdits::moveDown(const std::string& node) const {
    const auto& nodes = document_.graph().nodes;
    const auto next = std::ranges::find_if(nodes, [&](const Node& other) { return other.firstInput() == node; });
    if (next != nodes.end()) moveAfter(node, next->name);
}

void GraphEdits::setValue(const std::string& node, const Parameter& parameter, const Value& value) const {
    // What Auto comes to may lie outside the range, and a graph that held it could not be read back.
    Value allowed = value;
    auto* length = std::get_if<Length>(&allowed);
    if (double* number = length && length->unit.empty() ? &length->value : std::get_if<double>(&allowed))
        *number = std::clamp(*number, parameter.range.low, parameter.range.high);
    const Filter& filter = *document_.filterOf(node);
    const std::string& image = document_.scene().source.name;
    if (parameter.role == Role::File)
        allowed = anchored(std::get<std::string>(value), std::filesystem::path(image).parent_path());
    document_.edit(tr("Change %1").arg(labelOf(parameter)), [&](Graph& graph) {
        filter.set(graph[node].values, parameter.key, allowed);
        graph[node].stopHolding(parameter.key);
        if (parameter.role == Role::File || parameter.role == Role::SameForAll)
            settlePartner(graph[node], filter, image);
        // Code that the user edits is trusted, since they have seen it.
        graph[node].trusted |= parameter.kind == Kind::Code;
        if (parameter.role != Role::Preset) return;
        for (const Parameter& other : filter.parameters)
            if (other.slot == parameter.slot && other.role != Role::Preset && other.role != Role::Shown &&
                other.role != Role::Channel)
                graph[node].values[other.key] = other.initial;
    });
}

void GraphEdits::resetValues(const std::string& node) const {
    document_.edit(tr("Reset %1").arg(document_.titleOf(node)), [&](Graph& graph) {
        graph[node].values = defaultsOf(node);
        graph[node].held.reset();
    });
}

Values GraphEdits::defaultsOf(const std::string& node) const {
    Values values = document_.graph().find(node)->values;
    for (const Parameter& parameter : document_.filterOf(node)->parametersFor(values))
        if (parameter.kind != Kind::Code) values[parameter.key] = parameter.initial;
    return values;
}

void GraphEdits::showIn3d() const {
    const std::string volume = document_.shown();
    const Node* found = document_.cameraFor(volume);
    const std::optional<Node> camera = found ? std::optional(*found) : std::nullopt;
    document_.setOrtho(false);
    if (document_.shownCamera()) return;
    const Filter& filter = *std::ranges::find_if(document_.toolkit().catalog.filters, &Filter::isCamera);
    if (!camera)
        document_.edit(tr("Add %1").arg(translated(filter.label)), [&](Graph& graph) {
            graph.output = graph.branch(filter, volume);
            for (const Parameter& parameter : filter.parameters)
                if (parameter.role == Role::Annotation) graph[graph.output].values[parameter.key] = true;
        });
    else if (camera->firstInput() == volume)
        document_.show(camera->name);
    else
        document_.edit(tr("Rewire %1").arg(document_.titleOf(camera->name)), [&](Graph& graph) {
            graph.connect(volume, camera->name, 0);
            graph.output = camera->name;
        });
}

void GraphEdits::showOrtho() const {
    if (!document_.scene().isOrtho()) {
        showIn3d();
        document_.setOrtho(true);
    }
    OrthoView view = document_.scene().orthoView;
    view.enlarged.reset();
    document_.setOrthoView(view);
}

void GraphEdits::turnCameraTo(double azimuth, double elevation) const {
    const std::string camera = document_.camera()->name;
    document_.edit(tr("Turn the volume"), [&](Graph& graph) {
        graph[camera].values[document_.filterOf(camera)->keyOf(Role::Azimuth)] = azimuth;
        graph[camera].values[document_.filterOf(camera)->keyOf(Role::Elevation)] = elevation;
    });
}

void GraphEdits::addKeyFrame(const std::string& camera) const {
    document_.edit(tr("Add a key frame"), [&](Graph& graph) {
        if (graph[camera].keyFrames.size() == limits::keyFrames)
            throw UsageError(TR("ui", "A camera can have at most %1 key frames."), limits::keyFrames);
        graph[camera].keyFrames.push_back(graph[camera].values);
    });
}

void GraphEdits::showIn2d() const {
    document_.setOrtho(false);
    if (document_.shownCamera()) document_.show(document_.graph().find(document_.shown())->firstInput());
}

void GraphEdits::correct(const QString& label, const std::function<void(MetadataOverrides&)>& change) const {
    const ImageId& id = document_.scene().source.id;
    document_.edit(label, [&](Graph& graph) {
        MetadataOverrides overrides = document_.overrides();
        change(overrides);
        if (document_.sharesOverrides() || id.path.empty())
            graph.data.overrides = overrides;
        else if (overrides == MetadataOverrides() && graph.data.overrides == MetadataOverrides())
            graph.data.ownOverrides.erase(id);
        else
            graph.data.ownOverrides[id] = overrides;
    });
}

void GraphEdits::shareOverrides(bool shared) const {
    const ImageId& id = document_.scene().source.id;
    document_.edit(tr("Share the corrections"), [&](Graph& graph) {
        const MetadataOverrides overrides = document_.overrides();
        graph.data.overrides = shared ? overrides : MetadataOverrides();
        if (shared)
            graph.data.ownOverrides.erase(id);
        else
            graph.data.ownOverrides[id] = overrides;
    });
}

} // namespace reticle::ui
