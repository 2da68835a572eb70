#include "core/view/look.h"

namespace reticle {
namespace {

/// The image that labels were found in, before it was smoothed but after its channel was chosen.
std::optional<std::string> originOf(const Graph& graph, const Plan& plan, const std::string& shown) {
    const Step& labels = plan[shown];
    const Node* node = graph.find(graph.behindBypass(shown));
    if (makesTable(labels) && suitsAsBackdrop(plan[node->inputs[1]], labels)) return node->inputs[1];
    std::optional<std::string> origin;
    for (; node; node = graph.find(node->firstInput())) {
        const Step& input = plan[node->firstInput()];
        if (suitsAsBackdrop(input, labels) && (!origin || input.image.size.c == plan[*origin].image.size.c))
            origin = node->firstInput();
    }
    return origin;
}

} // namespace

bool showsAsLabels(const Step& step) {
    return !step.error && (step.image.content == Content::Mask || step.image.content == Content::Labels);
}

bool suitsAsBackdrop(const Step& image, const Step& labels) {
    return !image.error && !showsAsLabels(image) && image.image.size.spatial() == labels.image.size.spatial();
}

Look Look::of(const Graph& graph, const Plan& plan, const std::string& shown) {
    const Step& step = plan[shown];
    if (!showsAsLabels(step)) return {shown, graph.displayOf(shown)};
    const std::optional<std::string>& chosen = graph.labels.over;
    std::optional<std::string> under = chosen == "" ? std::nullopt : originOf(graph, plan, shown);
    if (chosen && graph.has(*chosen) && suitsAsBackdrop(plan[*chosen], step)) under = chosen;
    if (under) return {*under, graph.displayOf(*under), shown, graph.labels};

    Look alone{shown, {}, shown, graph.labels};
    for (const Index channel : Display().visibleChannels(step.image)) alone.display.channels[channel].visible = false;
    alone.style.opacity = 1;
    return alone;
}

void Look::extend(Plan& plan, const Catalog& catalog, const std::function<Node(const std::string&)>& after) const {
    plan.add(after(node), catalog);
    if (shown() != node) plan.add(after(shown()), catalog);
}

} // namespace reticle
