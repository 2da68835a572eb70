#include "ui/model/document.h"

#include <QFileInfo>

#include "core/base/limits.h"
#include "core/export/table_export.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/image/geometry.h"
#include "core/view/panes.h"
#include "ui/text.h"

namespace reticle::ui {

const Filter* Document::filterOf(const std::string& node) const {
    const Node* found = graph().find(node);
    return found ? &toolkit_.catalog[found->filter] : nullptr;
}

QString Document::titleOf(const std::string& node) const {
    if (const Filter* filter = filterOf(node)) {
        if (!node.starts_with(filter->name)) return QString::fromStdString(node);
        return (translated(filter->label) + ' ' + QString::fromStdString(node.substr(filter->name.size()))).trimmed();
    }
    for (const Sample& sample : toolkit_.formats.samples)
        if (sample.name == scene_.source.name) return translated(sample.label);
    return hasImage() ? QFileInfo(QString::fromStdString(scene_.source.name)).fileName() : tr("No image");
}

bool Document::sharesOverrides() const {
    return &overrides() == &graph().overrides && overrides() != MetadataOverrides();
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

const ImageInfo* Document::shownImage() const {
    const Step* step = stepOf(shown());
    return step && !step->error ? &step->image : nullptr;
}

std::string Document::tableNode() const {
    // A result is not measured through the filters that made it, unless the user turns to them.
    if (sourceIsResult_ && shown() == sourceName) return {};
    std::string last;
    for (const Node& node : graph().nodes) {
        if (!hasImage() || node.bypassed || !makesTable(plan_[node.name])) continue;
        if (plan_.leadingTo(plan_.indexOf(node.name))[plan_.indexOf(shown())]) return node.name;
        // Another branch's numbers would be taken for those of the picture in view.
        if (plan_.leadingTo(plan_.indexOf(shown()))[plan_.indexOf(node.name)]) last = node.name;
    }
    return last;
}

bool Document::showsTablesGrid() const {
    const std::string node = tableNode();
    const auto gridOf = [](const ImageInfo& image) {
        return std::pair(image.size.spatial(), image.calibration.origin);
    };
    return volume() && !node.empty() && gridOf(*volume()) == gridOf(plan_[node].image);
}

const Filter* Document::shownCamera() const {
    return isCamera(graph(), shown(), toolkit_.catalog) ? filterOf(shown()) : nullptr;
}

std::optional<CameraPlan> Document::cameraPlan() const {
    if (!camera() || !hasImage()) return std::nullopt;
    const CameraPlan cameraPlan(plan_, cameraInView(scene_, toolkit_.catalog), toolkit_.catalog,
                                cameraPane(scene_).size());
    return cameraPlan.plan.steps.back().error ? std::nullopt : std::optional(cameraPlan);
}

Guides Document::guides() const {
    const std::optional<CameraPlan> inView = cameraPlan();
    return inView ? inView->operation().guides() : Guides{};
}

const Node* Document::cameraFor(const std::string& volume) const {
    const Node* best = nullptr;
    const auto merit = [&](const Node& node) {
        return std::pair(node.firstInput() == volume, node.name == selected());
    };
    for (const Node& node : graph().nodes)
        if (isCamera(graph(), node.name, toolkit_.catalog) && (!best || merit(node) > merit(*best))) best = &node;
    return best;
}

const ImageInfo* Document::volume() const {
    return shownImage() && shownCamera() ? &plan_[graph().find(shown())->firstInput()].image : shownImage();
}

Triple Document::crosshair() const {
    const Box voxel = scene_.crosshairIn(volume() ? volume()->size : Size{});
    return {double(voxel.x.begin) + 0.5, double(voxel.y.begin) + 0.5, double(voxel.z.begin) + 0.5};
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
        std::tie(scene.x, scene.y, scene.orthoView) = std::tuple(size.x / 2, size.y / 2, OrthoView());
    }
    if (hasImage() && plan[sourceName].image.calibration.unit != plan_[sourceName].image.calibration.unit)
        scene.slab = {};
    return scene;
}

const Region* Document::region() const {
    const auto found = std::ranges::find(graph().regions, region_, &Region::name);
    return found == graph().regions.end() ? nullptr : &*found;
}

void Document::setProject(const Project& project) {
    const Scene& stored = project.scene;
    endGesture();
    pinned_ = orthoWanted_ = false;
    setComparison(std::nullopt);
    setGraph({});
    if (stored.source.reader) {
        setSource(stored.source, false, stored.request);
        const auto placeIn = [](auto& s) { return std::tie(s.x, s.y, s.z, s.t, s.channel, s.orthoView, s.slab); };
        orthoWanted_ = stored.isOrtho();
        setGraph(stored.graph);
        placeIn(scene_) = placeIn(stored);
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
    const ImageInfo before =
        std::exchange(lastImage_, source.reader->header().image).value_or(source.reader->header().image);
    const Scene stepped = sceneAfterStepTo(source);
    scene_.source = step ? stepped.source : source;
    scene_.request = request;
    replan();
    const ImageInfo& image = scene_.source.reader->header().image;
    const Size size = plan_[sourceName].image.size;
    const Scene fresh{.x = size.x / 2, .y = size.y / 2, .z = size.z / 2};
    const auto placeIn = [](auto& s) { return std::tie(s.x, s.y, s.z, s.t, s.channel, s.orthoView, s.slab); };
    placeIn(scene_) = placeIn(step ? stepped : fresh);
    picked_ = false;
    if (shownCamera() && size.z == 1) scene_.selected = scene_.graph.output = graph().find(shown())->firstInput();
    arrangeViews();
    Q_EMIT sourceChanged();
    Q_EMIT graphChanged();
    Q_EMIT sceneChanged();
    // Like images keep the contrast, so that they can be compared; for others it would mean nothing.
    if (image.type != before.type || image.size.c != before.size.c)
        edit(tr("Reset display"), [](Graph& graph) { graph.displays.clear(); });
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
    if (!mark_ || !showsTablesGrid()) return;
    const Box& bounds = mark_->bounds;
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
    if (node == selected() && (pinned_ || node == shown() || node == scene_.orthoCamera)) return;
    Graph edited = graph();
    if (!pinned_) edited.output = node;
    scene_.selected = node;
    setGraph(edited);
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
    const std::tuple moved(voxel(Axis::X), voxel(Axis::Y), voxel(Axis::Z));
    if (moved == std::tie(scene_.x, scene_.y, scene_.z)) return;
    std::tie(scene_.x, scene_.y, scene_.z) = moved;
    Q_EMIT planeChanged();
    Q_EMIT sceneChanged();
}

void Document::setPicked(const std::optional<Triple>& place) {
    picked_ = place.has_value();
    if (place && volume()) {
        setCrosshair(*place);
        // Slices that are zoomed in follow, or they might not show it.
        if (scene_.orthoView.zoom > 1) setOrthoView({scene_.orthoView.zoom, *place - 0.5 * volume()->size.spatial()});
    }
    Q_EMIT crosshairToggled();
}

void Document::hideCrosshair(bool hidden) {
    crosshairHidden_ = hidden;
    Q_EMIT crosshairToggled();
}

void Document::setOrtho(bool wanted) {
    if (std::exchange(orthoWanted_, wanted) == wanted) return;
    if (!wanted) scene_.orthoCamera.clear();
    setGraph(graph());
}

void Document::setOrthoView(const OrthoView& view) {
    if (std::exchange(scene_.orthoView, view) == view) return;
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
        volume() && graph.overridesOf(scene_.source) == overrides() ? std::optional(*volume()) : std::nullopt;
    scene_.graph = graph;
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
    const auto isLocated = [](const ImageInfo& image) {
        return image.size.z > 1 && std::ranges::count(image.calibration.spacing, std::optional<double>()) == 0;
    };
    if (from.calibration == to.calibration || !isLocated(from) || !isLocated(to)) return;
    const Triple index = indexAt(
        to.calibration, placeInSpecimen(from.calibration, {double(scene_.x), double(scene_.y), double(scene_.z)}));
    // It may lie outside for now, and then comes back with the next change.
    if (norm(index) < double(limits::axisLength))
        std::tie(scene_.x, scene_.y, scene_.z) =
            std::tuple(std::lround(index[0]), std::lround(index[1]), std::lround(index[2]));
}

void Document::arrangeViews() {
    scene_.orthoCamera.clear();
    if (!orthoWanted_ || !hasImage()) return;
    // Beside the slices, a camera is never the shown node: its volume is.
    const std::string volume = shownCamera() ? graph().find(shown())->firstInput() : shown();
    const Node* drawing = shownCamera() ? graph().find(shown()) : cameraFor(volume);
    if (!drawing || (!plan_[volume].error && plan_[volume].image.size.z == 1)) return;
    scene_.orthoCamera = drawing->name;
    scene_.graph.output = volume;
}

} // namespace reticle::ui
