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

Triple Scene::positionIn(const Size& size) const {
    const Box voxel = crosshairIn(size);
    return Triple{double(voxel.x.begin) + 0.5, double(voxel.y.begin) + 0.5, double(voxel.z.begin) + 0.5} + offCentre;
}

Node cameraInView(const Scene& scene, const Catalog& catalog) {
    Node camera = *scene.camera(catalog);
    if (scene.isOrtho()) camera.inputs.front() = scene.graph.output;
    return camera;
}

Scene withCameraAsOutput(Scene scene, const Catalog& catalog) {
    const Node camera = cameraInView(scene, catalog);
    scene.graph.connect(camera.inputs.front(), camera.name, 0);
    scene.graph.output = camera.name;
    scene.orthoCamera.clear();
    return scene;
}

} // namespace reticle
