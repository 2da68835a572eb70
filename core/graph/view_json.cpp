#include "core/graph/view_json.h"

#include "core/image/colour_maps.h"

namespace reticle {
namespace {

using namespace json;

Json displayJson(const Display& display) {
    Json channels = Json::array();
    for (const auto& [index, channel] : display.channels) {
        Json& entry = channels.emplace_back(Json{{"channel", index}});
        if (channel.visible) entry["visible"] = *channel.visible;
        if (channel.colourMap) entry["colour_map"] = *channel.colourMap;
        if (channel.range) entry["range"] = {channel.range->low, channel.range->high};
        if (channel.gamma) entry["gamma"] = *channel.gamma;
        if (channel.scaling != ToneCurve::Scaling::Linear)
            entry["stretch"] = ToneCurve::scalingNames[size_t(channel.scaling)];
        if (channel.exposure != 0) entry["exposure"] = channel.exposure;
        if (channel.threshold) entry["threshold"] = *channel.threshold;
    }
    return channels;
}

Display readDisplay(const std::vector<Json>& channels) {
    Display display;
    for (const Json& json : channels) {
        allowKeys(json, {"channel", "visible", "colour_map", "range", "gamma", "stretch", "exposure", "threshold"});
        ChannelDisplay& channel = display.channels[required<Index>(json, "channel")];
        channel.visible = member<bool>(json, "visible");
        channel.colourMap = member<std::string>(json, "colour_map");
        if (channel.colourMap) colourMap(*channel.colourMap);
        if (const auto range = member<std::array<double, 2>>(json, "range")) channel.range = {(*range)[0], (*range)[1]};
        channel.gamma = member<double>(json, "gamma");
        if (channel.gamma.value_or(1) <= 0 || (channel.range && channel.range->width() < 0))
            throw UsageError(TR("core", "A display's gamma must be above 0, and its range must ascend."));
        takeChoice(json, "stretch", channel.scaling, ToneCurve::scalingNames);
        takeNumber(json, "exposure", channel.exposure, -40, 40);
        channel.threshold = member<double>(json, "threshold");
    }
    return display;
}

LabelDisplay readLabelDisplay(const Json& json, const Graph& graph) {
    allowKeys(json, {"over", "style", "opacity"});
    LabelDisplay labels;
    labels.over = member<std::string>(json, "over");
    if (labels.over && !labels.over->empty() && !graph.has(*labels.over)) labels.over.reset();
    takeChoice(json, "style", labels.style, LabelDisplay::styleNames);
    takeNumber(json, "opacity", labels.opacity, 0, 1);
    return labels;
}

Layer readLayer(const Json& json, const Graph& graph) {
    allowKeys(json, {"node", "visible", "blending", "opacity", "style", "display"});
    Layer layer{required<std::string>(json, "node"),
                readDisplay(member<std::vector<Json>>(json, "display").value_or(std::vector<Json>()))};
    if (!graph.has(layer.node)) refuse(json, "node");
    layer.visible = member<bool>(json, "visible").value_or(true);
    takeChoice(json, "blending", layer.blend.mode, Blend::modeNames);
    takeNumber(json, "opacity", layer.blend.opacity, 0, 1);
    takeChoice(json, "style", layer.style, LabelDisplay::styleNames);
    return layer;
}

constexpr std::array plotTexts{
    std::pair{"of", &PlotSettings::of},           std::pair{"by", &PlotSettings::by},
    std::pair{"colour", &PlotSettings::colour},   std::pair{"replicate", &PlotSettings::replicate},
    std::pair{"control", &PlotSettings::control}, std::pair{"statistic", &PlotSettings::statistic}};

Json plotJson(const PlotSettings& plot) {
    Json json{{"kind", PlotSettings::kindNames[size_t(plot.kind)]}, {"on_objects", plot.onObjects}};
    for (const auto& [key, text] : plotTexts) json[key] = plot.*text;
    return json;
}

PlotSettings readPlot(const Json& json) {
    allowKeys(json, {"kind", "on_objects", "of", "by", "colour", "replicate", "control", "statistic"});
    PlotSettings plot{.onObjects = member<bool>(json, "on_objects").value_or(false)};
    takeChoice(json, "kind", plot.kind, PlotSettings::kindNames);
    for (const auto& [key, text] : plotTexts) plot.*text = member<std::string>(json, key).value_or("");
    return plot;
}

ColumnChoice readColumns(const Json& json) {
    allowKeys(json, {"order", "hidden"});
    return {required<std::vector<std::string>>(json, "order"), required<std::vector<std::string>>(json, "hidden")};
}

} // namespace

void writeView(const ViewSettings& view, Json& owner) {
    for (const auto& [name, display] : view.displays) owner["display"][name] = displayJson(display);
    if (const LabelDisplay& labels = view.labels; labels != LabelDisplay{}) {
        owner["labels"] = {{"style", LabelDisplay::styleNames[size_t(labels.style)]}, {"opacity", labels.opacity}};
        if (labels.over) owner["labels"]["over"] = *labels.over;
    }
    for (const Layer& layer : view.layers)
        owner["layers"].push_back({{"node", layer.node},
                                   {"visible", layer.visible},
                                   {"blending", Blend::modeNames[size_t(layer.blend.mode)]},
                                   {"opacity", layer.blend.opacity},
                                   {"style", LabelDisplay::styleNames[size_t(layer.style)]},
                                   {"display", displayJson(layer.display)}});
    if (view.columns != ColumnChoice())
        owner["columns"] = {{"order", view.columns.order}, {"hidden", view.columns.hidden}};
    if (view.plot != PlotSettings()) owner["plot"] = plotJson(view.plot);
}

ViewSettings readView(const Json& owner, const Graph& graph) {
    ViewSettings view;
    using Displays = std::map<std::string, std::vector<Json>>;
    for (const auto& [name, channels] : member<Displays>(owner, "display").value_or(Displays{}))
        if (graph.has(name)) view.displays[name] = readDisplay(channels);
    if (owner.contains("labels")) view.labels = readLabelDisplay(owner["labels"], graph);
    for (const Json& layer : member<std::vector<Json>>(owner, "layers").value_or(std::vector<Json>()))
        view.layers.push_back(readLayer(layer, graph));
    if (view.layers.size() > ViewSettings::mostLayers)
        throw UsageError(TR("core", "A view can have at most %1 layers."), ViewSettings::mostLayers);
    if (owner.contains("columns")) view.columns = readColumns(owner["columns"]);
    if (owner.contains("plot")) view.plot = readPlot(owner["plot"]);
    return view;
}

} // namespace reticle
