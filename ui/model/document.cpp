#include "ui/model/document.h"

#include <QFileInfo>

#include "core/base/limits.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/image/alignment.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

/// Where in its image a scene looks.
auto placeIn(auto& scene) {
    return std::tie(scene.x, scene.y, scene.z, scene.t, scene.channel, scene.offCentre, scene.orthoView, scene.slab);
}

} // namespace

const Filter* Document::filterOf(const std::string& node) const {
    const Node* found = graph().find(node);
    return found ? &toolkit_.catalog[found->filter] : nullptr;
}

QString Document::titleOf(const std::string& node) const {
    if (const Filter* filter = filterOf(node)) {
        if (const std::string& title = graph().find(node)->title; !title.empty()) return QString::fromStdString(title);
        if (!node.starts_with(filter->name)) return QString::fromStdString(node);
        const QString number = QString::fromStdString(node.substr(filter->name.size()));
        return translated(filter->label) + (number.isEmpty() ? "" : " (" + number + ')');
    }
    for (const Sample& sample : toolkit_.formats.samples)
        if (sample.name == scene_.source.name) return translated(sample.label);
    return hasImage() ? QFileInfo(QString::fromStdString(scene_.source.name)).fileName() : tr("No image");
}

QString Document::layerTitleOf(const std::string& node) const {
    const Node* found = graph().find(node);
    if (!found || !found->inputs.empty()) return titleOf(node);
    return QFileInfo(QString::fromStdString(fileOf(*found, *filterOf(node), scene_.source.name).path)).fileName();
}

bool Document::sharesOverrides() const {
    return &overrides() == &graph().data.overrides && overrides() != MetadataOverrides();
}

std::vector<Message> Document::warnings() const {
    if (!hasImage()) return {};
    std::vector<Message> all = scene_.source.reader->header().warnings;
    if (const auto overruled = overrides().overruling(scene_.source); overruled && sharesOverrides())
        all.push_back(*overruled);
    OtherFiles inUse;
    for (const FileName& name : unopenedFiles(graph(), toolkit_.catalog, {.name = scene_.source.name}))
        if (const auto file = scene_.source.others.find(name); file != scene_.source.others.end()) inUse.insert(*file);
    std::ranges::copy(warningsOf(inUse), std::back_inserter(all));
    if (const auto doubt = doubtOfScale()) all.push_back(*doubt);
    return all;
}

std::optional<Message> Document::doubtOfScale() const {
    const auto& stated = scene_.source.reader->header().offered;
    if (!stated || overrides().spacing[0]) return std::nullopt;
    const Calibration shown = stated->proportions()[0] >= 1000 ? stated->in("mm") : *stated;
    return Message(
        TR("ui", "The file states a pixel size of %1, which is more likely a printer's than the specimen's."),
        spacingText({.calibration = shown}).toStdString());
}

std::string Document::result() const {
    return resultOf(graph(), toolkit_.catalog);
}

Scene Document::sceneAfterStepTo(Source source) const {
    Scene scene = scene_;
    scene.source = std::move(source);
    // A flat field serves a whole folder.
    for (const FileName& name : unopenedFiles(graph(), toolkit_.catalog, scene.source))
        if (scene_.source.others.contains(name)) scene.source.others[name] = scene_.source.others.at(name);
    const Plan plan(graph(), toolkit_.catalog, scene.source);
    const Size before = hasImage() ? plan_[sourceName].image.size : Size{}, size = plan[sourceName].image.size;
    // A single plane on the way leaves the place in the stacks as it was.
    if (size.z > 1 && (scene.z >= size.z || (before.z == 1 && scene.z == 0))) scene.z = size.z / 2;
    if (size.t > 1 && scene.t >= size.t) scene.t = 0;
    if (scene.channel >= size.c) scene.channel = 0;
    const ImageInfo& image = plan[shown()].image;
    if (size.x != before.x || size.y != before.y) {
        scene.viewport = Viewport::fitting(image, image.box(), scene.viewport.width, scene.viewport.height);
        std::tie(scene.x, scene.y, scene.offCentre) = std::tuple(size.x / 2, size.y / 2, Triple{});
        scene.orthoView = {.enlarged = scene.orthoView.enlarged};
    }
    if (hasImage() && plan[sourceName].image.calibration.unit != plan_[sourceName].image.calibration.unit)
        scene.slab = {};
    return scene;
}

const Region* Document::region() const {
    const auto found = std::ranges::find(regions(), region_, &Region::name);
    return found == regions().end() ? nullptr : &*found;
}

void Document::setProject(const Project& project) {
    const Scene& stored = project.scene;
    endGesture();
    pinned_ = orthoWanted_ = false;
    setComparison(std::nullopt);
    setGraph({});
    if (stored.source.reader) {
        setSource(stored.source, false, stored.request);
        orthoWanted_ = stored.isOrtho();
        setGraph(stored.graph);
        placeIn(scene_) = placeIn(stored);
        Q_EMIT graphChanged();
        Q_EMIT planeChanged();
        Q_EMIT viewportRestored(stored.viewport);
    } else {
        setGraph(stored.graph);
    }
    setComparison(stored.comparison);
    figure_ = project.figure;
    Q_EMIT figureChanged();
    history_.clear();
}

void Document::setSource(const Source& source, bool step, const OpenRequest& request) {
    const Scene stepped = sceneAfterStepTo(source);
    scene_.source = step ? stepped.source : source;
    scene_.request = request;
    replan();
    const Size size = plan_[sourceName].image.size;
    const Scene fresh{
        .x = size.x / 2, .y = size.y / 2, .z = size.z / 2, .orthoView = {.enlarged = scene_.orthoView.enlarged}};
    placeIn(scene_) = placeIn(step ? stepped : fresh);
    picked_ = false;
    if (shownCamera() && size.z == 1) scene_.selected = scene_.graph.output = graph().find(shown())->firstInput();
    arrangeViews();
    Q_EMIT sourceChanged();
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
    if (const auto before = std::exchange(lastImage_, std::pair(source.id, source.reader->header().image)))
        forgetViewOf(before->first, before->second);
}

void Document::forgetViewOf(const ImageId& id, const ImageInfo& before) {
    const ImageInfo& image = scene_.source.reader->header().image;
    edit(tr("Reset display"), [&](Graph& graph) {
        // Like images keep the contrast, so that they can be compared; for others it would mean nothing.
        if (image.type != before.type || image.size.c != before.size.c) graph.view.displays.clear();
        // One patient's map must not turn up on the next one's scan.
        for (Layer& layer : graph.view.layers) {
            if (id == scene_.source.id || followsImage(graph, layer.node, toolkit_.catalog)) continue;
            if (layer.visible) hiddenLayers_[layer.node] = id;
            const auto home = hiddenLayers_.find(layer.node);
            layer.visible = home != hiddenLayers_.end() && home->second == scene_.source.id;
            if (layer.visible) hiddenLayers_.erase(home);
        }
    });
}

void Document::closeImage() {
    endGesture();
    setMark(std::nullopt);
    setComparison(std::nullopt);
    scene_ = {.graph = graph(), .selected = selected(), .viewport = scene_.viewport};
    plan_ = {};
    picked_ = sourceIsResult_ = false;
    Q_EMIT sourceChanged();
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
}

void Document::addFiles(const OtherFiles& files) {
    for (const auto& [name, file] : files) scene_.source.others[name] = file;
    setGraph(Graph(graph()));
}

void Document::setMark(const std::optional<Mark>& mark) {
    if (std::exchange(mark_, mark) != mark) Q_EMIT markChanged();
}

void Document::revealMark() {
    if (!markInView()) return;
    const Box bounds = *markInView();
    const auto middle = [](Range range) { return double(range.begin + range.end) / 2; };
    setPicked(Triple{middle(bounds.x), middle(bounds.y), middle(bounds.z)});
    Q_EMIT markRevealed();
}

void Document::show(const std::string& node) {
    Graph edited = graph();
    edited.output = node;
    if (node != shown()) setGraph(edited);
}

void Document::select(const std::string& node) {
    if (node == selected() && (pinned_ || node == shown() || (node == scene_.orthoCamera && !showsCameraAlone())))
        return;
    if (!pinned_) keepCamera();
    Graph edited = graph();
    if (!pinned_) edited.output = node;
    scene_.selected = node;
    setGraph(edited);
}

void Document::keepCamera() {
    if (!shownCamera()) return;
    orthoWanted_ = true;
    scene_.orthoView.enlarged = OrthoView::cameraIndex;
}

void Document::selectLayer(std::optional<size_t> layer) {
    if (std::exchange(scene_.layer, layer) == layer) return;
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
}

void Document::setPinned(bool pinned) {
    pinned_ = pinned;
    setGraph(graph());
}

void Document::setPlane(Index z, Index t) {
    if (z == scene_.z && t == scene_.t) return;
    scene_.z = z;
    scene_.t = t;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setCrosshair(const Triple& place) {
    const Size size = volume() ? volume()->size : Size{};
    const auto voxel = [&](Axis axis) { return Index(std::clamp(place[size_t(axis)], 0.0, double(size[axis] - 1))); };
    // Oblique slices would jump from voxel to voxel.
    Triple offCentre{};
    if (scene_.isOrtho() && volume() && (scene_.orthoView.isRotated() || volume()->calibration.isSheared()))
        for (size_t axis = 0; axis < 3; ++axis)
            offCentre[axis] = std::clamp(place[axis] - double(voxel(Axis(axis))) - 0.5, -0.5, 0.499999);
    const std::tuple moved(voxel(Axis::X), voxel(Axis::Y), voxel(Axis::Z), offCentre);
    if (moved == std::tie(scene_.x, scene_.y, scene_.z, scene_.offCentre)) return;
    std::tie(scene_.x, scene_.y, scene_.z, scene_.offCentre) = moved;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setPicked(const std::optional<Triple>& place) {
    picked_ = place.has_value();
    if (place && volume()) {
        setCrosshair(*place);
        // Slices that are zoomed in follow, or they might not show it.
        OrthoView view = scene_.orthoView;
        if (view.zoom > 1) view.shift = *place - 0.5 * volume()->size.spatial();
        setOrthoView(view);
    }
    Q_EMIT crosshairToggled();
}

void Document::hideCrosshair(bool hidden) {
    crosshairHidden_ = hidden;
    Q_EMIT crosshairToggled();
}

void Document::setOrtho(bool wanted) {
    if (std::exchange(orthoWanted_, wanted) == wanted) return;
    scene_.orthoView.enlarged.reset();
    if (!wanted) scene_.orthoCamera.clear();
    setGraph(graph());
}

void Document::setOrthoView(const OrthoView& view) {
    const OrthoView before = std::exchange(scene_.orthoView, view);
    if (before == view) return;
    if (before.isRotated() && !view.isRotated()) scene_.offCentre = {};
    if (before.enlarged != view.enlarged) Q_EMIT graphChanged();
    if (before.rotations != view.rotations) Q_EMIT planeChanged();
    Q_EMIT viewportChanged();
    Q_EMIT sceneChanged();
}

void Document::setSlab(const Slab& slab) {
    if (std::exchange(scene_.slab, slab) == slab) return;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setChannel(Index channel) {
    if (std::exchange(scene_.channel, channel) == channel) return;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setViewport(const Viewport& viewport) {
    if (std::exchange(scene_.viewport, viewport) == viewport) return;
    Q_EMIT viewportChanged();
    Q_EMIT sceneChanged();
}

void Document::setComparison(const std::optional<Comparison>& comparison) {
    scene_.comparison = comparison;
    Q_EMIT comparisonChanged();
    Q_EMIT sceneChanged();
}

void Document::selectRegion(const std::string& name) {
    if (std::exchange(region_, name) != name) Q_EMIT regionSelected();
}

void Document::setGraph(const Graph& graph) {
    const bool selectionStays = pinned_ || selected() == scene_.orthoCamera;
    if (!selectionStays || graph.output != shown() || !graph.has(selected())) scene_.selected = graph.output;
    const auto before =
        volume() && graph.data.overridesOf(scene_.source) == overrides() ? std::optional(*volume()) : std::nullopt;
    scene_.graph = graph;
    if (scene_.layer >= graph.view.layers.size()) scene_.layer.reset();
    if (scene_.comparison && !graph.has(scene_.comparison->node))
        scene_.comparison->node = scene_.comparison->isOfFiles() ? "" : sourceName;
    replan();
    arrangeViews();
    if (before && volume()) carryCrosshair(*before, *volume());
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
}

void Document::replan() {
    if (!hasImage()) return;
    plan_ = Plan(graph(), toolkit_.catalog, scene_.source);
    const Header& header = scene_.source.reader->header();
    sourceIsResult_ = isResultOf(header, graph(), toolkit_.catalog) ||
                      isResultOf(header, withResultAsOutput(graph(), toolkit_.catalog), toolkit_.catalog);
}

void Document::carryCrosshair(const ImageInfo& from, const ImageInfo& to) {
    const auto transform = transformBetween(from, to);
    if (from.calibration == to.calibration || from.size.z == 1 || to.size.z == 1 || !transform) return;
    const Triple index = (*transform)({double(scene_.x), double(scene_.y), double(scene_.z)});
    if (Triple& shift = scene_.orthoView.shift; shift != Triple{})
        shift = transform->ofPosition(0.5 * from.size.spatial() + shift) - 0.5 * to.size.spatial();
    // It may lie outside for now, and then comes back with the next change.
    if (norm(index) < double(limits::axisLength))
        std::tie(scene_.x, scene_.y, scene_.z) =
            std::tuple(std::lround(index[0]), std::lround(index[1]), std::lround(index[2]));
}

void Document::arrangeViews() {
    scene_.orthoCamera.clear();
    // A camera that is shown, and fills the canvas, is the plain 3D view.
    if (shownCamera() && scene_.orthoView.enlarged == OrthoView::cameraIndex) {
        orthoWanted_ = false;
        scene_.orthoView.enlarged.reset();
    }
    if (!orthoWanted_ || !hasImage()) return;
    // Beside the slices, a camera is never the shown node: its volume is.
    const std::string volume = volumeNode();
    const Node* drawing = shownCamera() ? graph().find(shown()) : cameraFor(volume);
    if (!drawing || (!plan_[volume].error && plan_[volume].image.size.z == 1)) return;
    scene_.orthoCamera = drawing->name;
    scene_.graph.output = volume;
}

} // namespace reticle::ui
