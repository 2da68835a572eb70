#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "ui/model/document.h"

namespace reticle::ui {

const ImageInfo* Document::shownImage() const {
    const Step* step = stepOf(shown());
    return step && !step->error ? &step->image : nullptr;
}

Layer Document::editedLayer() const {
    return scene_.layer ? graph().view.layers[*scene_.layer] : stack().bottom();
}

std::string Document::tableNode() const {
    // A result is not measured through the filters that made it, unless the user turns to them.
    if (sourceIsResult_ && shown() == sourceName) return {};
    const std::string& inView = shownCamera() && !volumeNode().empty() ? volumeNode() : shown();
    std::string last;
    for (const Node& node : graph().nodes) {
        if (!hasImage() || node.bypassed || !makesTable(plan_[node.name])) continue;
        if (plan_.leadingTo(plan_.indexOf(node.name))[plan_.indexOf(inView)]) return node.name;
        // Another branch's numbers would be taken for those of the picture in view.
        if (plan_.leadingTo(plan_.indexOf(shown()))[plan_.indexOf(node.name)]) last = node.name;
    }
    return last;
}

std::optional<Affine> Document::toTable() const {
    const std::string node = tableNode();
    if (!volume() || node.empty()) return std::nullopt;
    const ImageInfo& counted = plan_[node].image;
    const bool meet = tryAlignment(*volume(), counted) && !isPlaneWithoutDepth(*volume(), counted) &&
                      !isPlaneWithoutDepth(counted, *volume());
    return meet ? transformBetween(*volume(), counted) : std::nullopt;
}

std::optional<Box> Document::markInView() const {
    const auto transform = mark_ ? toTable() : std::nullopt;
    return transform ? std::optional(boundsOn(transform->inverse(), mark_->bounds)) : std::nullopt;
}

const Filter* Document::shownCamera() const {
    return isCamera(graph(), shown(), toolkit_.catalog) ? filterOf(shown()) : nullptr;
}

std::optional<CameraPlan> Document::cameraPlan() const {
    if (!camera() || !hasImage()) return std::nullopt;
    const Catalog& catalog = toolkit_.catalog;
    const CameraPlan cameraPlan(plan_, cameraInView(scene_, catalog),
                                LayerStack::of(graph(), catalog, plan_, volumeNode()), catalog,
                                cameraPane(scene_).size());
    return cameraPlan.plan.steps.back().error ? std::nullopt : std::optional(cameraPlan);
}

std::optional<CameraPlan> Document::cameraPlanOfLabels() const {
    std::optional<CameraPlan> whole = cameraPlan();
    // An image on another grid frames the view, and so must stay.
    if (!whole || !whole->isOnOwnGrid()) return whole;
    const LayerStack alone{volumeNode(), {{.node = volumeNode()}}};
    return CameraPlan(plan_, cameraInView(scene_, toolkit_.catalog), alone, toolkit_.catalog,
                      cameraPane(scene_).size());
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

const std::string& Document::volumeNode() const {
    return shownCamera() ? graph().find(shown())->firstInput() : shown();
}

Scene Document::sceneInFocus() const {
    Scene scene = scene_;
    if (scene.isOrtho()) scene.orthoView.enlarged = scene.orthoView.enlarged.value_or(activePane_);
    return scene.showsCameraAlone(toolkit_.catalog) ? withCameraAsOutput(scene, toolkit_.catalog) : scene;
}

std::vector<Pane> Document::panes() const {
    return shownImage() && !showsCameraAlone() ? panesOf(scene_, *shownImage()) : std::vector<Pane>();
}

} // namespace reticle::ui
