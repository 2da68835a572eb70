#include "ui/model/probe.h"

#include "core/base/error.h"
#include "core/image/alignment.h"
#include "core/view/comparison.h"

namespace reticle::ui {

Probe probeOf(const Scene& scene, const Plan& plan, const std::string& node, const Affine& toNode, const Box& voxel) {
    const ImageInfo& image = plan[node].image;
    const Triple at =
        toNode({double(voxel.x.begin), double(voxel.y.begin), double(voxel.z.begin)}) + tieBreak(image.calibration);
    Box own = scene.crosshairIn(image.size);
    for (size_t axis = 0; axis < 3; ++axis)
        own[Axis(axis)] = Range::at(Index(std::clamp(std::floor(at[axis] + 0.5), -1e15, 1e15)));
    return {scene, node, image, own};
}

std::vector<Probe> probesAt(const Document& document, const Box& voxel) {
    const Scene& scene = document.scene();
    const Plan& plan = document.plan();
    const Catalog& catalog = document.toolkit().catalog;
    const std::string& volume = document.volumeNode();
    std::vector<Probe> probes{probeOf(scene, plan, volume, {}, voxel)};
    if (document.compares()) try {
            const Scene other = otherSideOf(scene, catalog);
            const Plan its(other.graph, catalog, other.source);
            const std::string& node = other.graph.output;
            if (other.camera(catalog)) return probes;
            probes.push_back(
                probeOf(other, its, node, transformBetweenSides(plan[volume].image, its[node].image), voxel));
            std::tie(probes[0].name, probes[1].name) = std::pair("A", "B");
        } catch (const UsageError&) {
            // The canvas says why.
            return probes;
        }
    for (const Layer& layer : scene.graph.view.layers)
        if (layer.visible && layer.node != volume && !problemAsLayer(plan[layer.node], plan[volume])) {
            const Affine toLayer = alignmentOf(plan[volume].image, plan[layer.node].image).transform;
            probes.push_back(probeOf(scene, plan, layer.node, toLayer, voxel));
            probes.back().name = document.layerTitleOf(layer.node);
        }
    return probes;
}

} // namespace reticle::ui
