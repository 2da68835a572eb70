#include "core/view/scene.h"

namespace reticle {

const Node* Scene::camera(const Catalog& catalog) const {
    const std::string& name = isOrtho() ? orthoCamera : graph.output;
    return isCamera(graph, name, catalog) ? graph.find(name) : nullptr;
}

Box Scene::crosshairIn(const Size& size) const {
    const auto within = [](Index at, Index length) { return Range::at(std::clamp<Index>(at, 0, length - 1)); };
    return {within(x, size.x), within(y, size.y), within(z, size.z), {0, 1}, within(t, size.t)};
}

bool isCamera(const Graph& graph, const std::string& node, const Catalog& catalog) {
    const Node* found = graph.find(node);
    return found && !found->bypassed && catalog[found->filter].isCamera();
}

CameraPlan::CameraPlan(Plan whole, Node camera, const Catalog& catalog, Size size, std::optional<int> samples)
    : plan(std::move(whole)) {
    const Filter& filter = catalog[camera.filter];
    camera.values[filter.keyOf(Role::Width)] = double(size.x);
    camera.values[filter.keyOf(Role::Height)] = double(size.y);
    if (samples) camera.values[filter.keyOf(Role::Samples)] = double(*samples);
    plan.add(camera, catalog);
}

Node cameraInView(const Scene& scene, const Catalog& catalog) {
    Node camera = *scene.camera(catalog);
    if (scene.isOrtho()) camera.inputs.front() = scene.graph.output;
    return camera;
}

} // namespace reticle
