#include "core/project/panel_sets.h"

#include "core/base/error.h"
#include "core/view/layer_stack.h"

namespace reticle {

std::vector<std::pair<Scene, std::optional<Index>>> channelPanelsOf(const Scene& scene, const Catalog& catalog) {
    const Scene merged = panelsOf(scene, catalog).front();
    const Plan plan(merged.graph, catalog, merged.source);
    const Layer bottom = LayerStack::of(merged.graph, catalog, plan, merged.graph.output).bottom();
    const std::vector<Index> channels = bottom.display.visibleChannels(plan[bottom.node].image);
    if (channels.size() < 2 || scene.showsCameraAlone(catalog) || merged.comparison)
        throw UsageError(TR("core", "Show a plane with several channels first."));

    std::vector<std::pair<Scene, std::optional<Index>>> panels;
    for (const Index channel : channels) {
        Graph& graph = panels.emplace_back(merged, channel).first.graph;
        Display& display = graph.view.displays[graph.displayOwner(bottom.node, catalog)];
        for (const Index other : channels) display.channels[other].visible = other == channel;
    }
    panels.emplace_back(merged, std::nullopt);
    return panels;
}

std::vector<Scene> fourPanesOf(const Scene& scene, const Catalog& catalog) {
    std::vector<Scene> panes;
    for (size_t pane = 0; pane <= OrthoView::cameraIndex; ++pane) {
        Scene own = scene;
        own.orthoView.enlarged = pane;
        panes.push_back(panelsOf(own, catalog).front());
    }
    return panes;
}

} // namespace reticle
