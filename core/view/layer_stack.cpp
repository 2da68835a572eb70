#include "core/view/layer_stack.h"

#include "core/base/error.h"
#include "core/image/alignment.h"

namespace reticle {
namespace {

/// The image that labels were found in, before it was smoothed but after it was aligned and its channel chosen. For
/// those from a file of their own, it is the opened image.
std::optional<std::string> originOf(const Graph& graph, const Plan& plan, const std::string& shown) {
    const Step& labels = plan[shown];
    const Node* node = graph.find(graph.behindBypass(shown));
    for (const Node* table = node; table && makesTable(plan[table->name]); table = graph.find(table->firstInput()))
        if (table->filter == "measure" && suitsAsBackdrop(plan[table->inputs[1]], labels)) return table->inputs[1];
    std::optional<std::string> origin;
    for (; node && !(origin && node->corrects); node = graph.find(node->firstInput())) {
        const Step& input = plan[node->firstInput()];
        if (!suitsAsBackdrop(input, labels)) continue;
        const bool onItsGrid = input.image.size.spatial() == labels.image.size.spatial() &&
                               alignmentOf(labels.image, input.image).isIdentity();
        if (!origin || (onItsGrid && input.image.size.c == plan[*origin].image.size.c)) origin = node->firstInput();
    }
    return origin;
}

std::vector<Layer> labelsWithBackdrop(const Graph& graph, const Catalog& catalog, const Plan& plan,
                                      const std::string& shown) {
    const Step& step = plan[shown];
    const LabelDisplay& chosen = graph.view.labels;
    std::optional<std::string> under = chosen.over == "" ? std::nullopt : originOf(graph, plan, shown);
    if (chosen.over && graph.has(*chosen.over) && suitsAsBackdrop(plan[*chosen.over], step)) under = chosen.over;

    Layer bottom{under.value_or(shown), under ? graph.displayOf(*under, catalog) : Display()};
    Layer labels{shown, {}, {.opacity = under ? chosen.opacity : 1}, chosen.style};
    const ImageInfo& image = plan[bottom.node].image;
    const std::vector<Index> visible = bottom.display.visibleChannels(image);
    // Where each channel has its own labels, they show and hide with it.
    const bool paired =
        under && step.image.size.c > 1 && step.image.size.c == image.colourChannels() && !visible.empty();
    for (Index c = 0; c < step.image.size.c && (paired || c < Display::mostVisible); ++c)
        labels.display.channels[c].visible = !paired || std::ranges::count(visible, c) > 0;
    if (!under)
        for (const Index channel : visible) bottom.display.channels[channel].visible = false;
    return {bottom, labels};
}

} // namespace

LayerStack LayerStack::of(const Graph& graph, const Catalog& catalog, const Plan& plan, const std::string& shown) {
    LayerStack stack{shown, {{shown, graph.displayOf(shown, catalog)}}};
    if (showsAsLabels(plan[shown])) stack.layers = labelsWithBackdrop(graph, catalog, plan, shown);
    for (const Layer& layer : graph.view.layers)
        if (layer.visible && plan.indexOf(layer.node) != plan.indexOf(shown) &&
            !problemAsLayer(plan[layer.node], plan[shown]))
            stack.layers.push_back(layer);
    return stack;
}

bool showsAsLabels(const Step& step) {
    return !step.error && (step.image.content == Content::Mask || step.image.content == Content::Labels);
}

bool suitsAsBackdrop(const Step& image, const Step& labels) {
    return !showsAsLabels(image) && !problemAsLayer(image, labels) && !isPlaneWithoutDepth(labels.image, image.image);
}

std::optional<Message> problemAsLayer(const Step& layer, const Step& shown) try {
    if (layer.error || shown.error) return layer.error ? layer.error : shown.error;
    alignmentOf(shown.image, layer.image);
    return std::nullopt;
} catch (const UsageError& error) {
    return error.message();
}

Layer newLayer(const Graph& graph, const Step& step, const std::string& node) {
    constexpr std::array maps{"hot", "cyan", "green", "magenta", "yellow", "blue"};
    const auto isTaken = [&](const char* map) {
        return std::ranges::any_of(graph.view.layers,
                                   [&](const Layer& other) { return other.display.chosen(0).colourMap == map; });
    };
    Layer layer{node};
    if (showsAsLabels(step)) {
        layer.blend.opacity = LabelDisplay().opacity;
        // Masks would all have one colour.
        if (const auto* map = std::find_if_not(maps.begin() + 1, maps.end(), isTaken);
            map != maps.end() && (step.image.content == Content::Mask || step.image.points))
            layer.display.channels[0].colourMap = *map;
    } else if (step.image.colourChannels() > 1) {
        layer.blend = step.image.rgb ? Blend{.opacity = 0.5} : Blend{Blend::Mode::Add};
    } else if (!step.image.calibration.patient) {
        // In a specimen it is another stain, whose dark ground should add nothing.
        const auto* map = std::find_if_not(maps.begin() + 1, maps.end(), isTaken);
        layer.blend.mode = Blend::Mode::Add;
        layer.display.channels[0].colourMap = map == maps.end() ? maps[1] : *map;
    } else {
        layer.blend.opacity = 0.7;
        const auto* map = std::ranges::find_if_not(maps, isTaken);
        layer.display.channels[0] = {.colourMap = map == maps.end() ? maps.front() : *map, .threshold = 0};
    }
    return layer;
}

} // namespace reticle
