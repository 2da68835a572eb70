#include "core/project/methods.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/graph/held_levels.h"
#include "core/image/region_lists.h"

namespace reticle {
namespace {

/// Labels begin with a capital, but only names and abbreviations keep it within a sentence.
std::string inSentence(const Text& label) {
    std::string text = label.source;
    const auto beginsWith = [&](const char* name) { return text.starts_with(name); };
    const bool isName = std::ranges::any_of(std::array{"Frangi", "Sato", "Gauss", "Sobel", "Laplac", "Otsu", "Li's",
                                                       "Yen", "Reinhard", "Pattanaik", "Richardson"},
                                            beginsWith);
    if (text.size() < 2 || isName || text == "Li" || std::isupper(static_cast<unsigned char>(text[1]))) return text;
    return lowerCase(text.substr(0, 1)) + text.substr(1);
}

std::string methodOf(const Filter& filter) {
    return *filter.phrase != 0 ? filter.phrase : inSentence(filter.label);
}

std::string listed(const std::vector<std::string>& items) {
    if (items.size() < 2) return joined(items);
    return joined({items.begin(), items.end() - 1}) + " and " + items.back();
}

std::string valueInWords(const Parameter& row, const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
    if (const auto* length = std::get_if<Length>(&value))
        return fmt::format("{} {}", length->value, length->unit.empty() ? "px" : symbolOf(length->unit));
    const std::string text = row.format(value);
    if (row.role == Role::File) return std::filesystem::path(text).filename().string();
    if (row.kind == Kind::Choice) return inSentence(std::ranges::find(row.choices, text, &Choice::key)->label);
    return std::string(trimmed(fmt::format("{} {}", text, row.unit.source)));
}

bool isWorthNaming(const Parameter& row, const Filter& filter, const Values& values) {
    const auto& [key, words] = row.onlyWhen;
    if (!key.empty() && std::ranges::count(wordsOf(words), filter.parameter(key).format(values.at(key))) == 0)
        return false;
    const Value& value = values.at(row.key);
    if (row.kind == Kind::Code || value != row.initial) return row.kind != Kind::Code;

    if (row.isFolded() || row.slot > 0 || filter.isCamera() || !row.implies.first.empty()) return false;
    // Any other that is Auto depends on no pixel.
    if (std::holds_alternative<Auto>(value)) return row.role == Role::Level || row.role == Role::Difference;
    const std::string text = row.format(value);
    const bool isNeutralFactor = row.kind == Kind::Number && text == "1";
    return !isNeutralFactor && text != "false" && !text.empty() && row.role != Role::ForStacks;
}

bool keepsToPlanes(const Filter& filter, const Values& values) {
    return std::ranges::any_of(filter.parameters, [&](const Parameter& row) {
        return row.role == Role::ForStacks && values.at(row.key) == Value(Length{0});
    });
}

std::string settingsOf(const Filter& filter, const Values& values) {
    std::vector<std::string> settings, automatic;
    for (const Parameter& row : filter.parametersFor(values)) {
        if (!isWorthNaming(row, filter, values)) continue;
        const std::string label = (*row.label.source == 0 ? row.key : inSentence(row.label)) +
                                  (row.slot > 0 ? fmt::format(" of slot {}", row.slot) : "");
        if (const Value& value = values.at(row.key); std::holds_alternative<Auto>(value))
            automatic.push_back(label);
        else
            settings.push_back(fmt::format("{}{} {}", label, row.isNumeric() ? "" : ":", valueInWords(row, value)));
    }
    if (!automatic.empty()) settings.push_back(listed(automatic) + " derived from each image");
    return settings.empty() ? "" : " (" + joined(settings) + ")";
}

/// Nothing for a step that just follows the one before.
std::string wiringOf(const Graph& graph, std::span<const Node> steps, size_t index, const Filter& filter) {
    const std::vector<std::string>& inputs = steps[index].inputs;
    const auto originOf = [&](const std::string& input) -> std::string {
        const auto step = std::ranges::find(steps, graph.behindBypass(input), &Node::name);
        return step == steps.end() ? "the original image" : fmt::format("step {}", step - steps.begin() + 1);
    };
    if (inputs.empty()) return "";
    if (inputs.size() == 1)
        return graph.behindBypass(inputs.front()) == (index == 0 ? sourceName : steps[index - 1].name)
                   ? ""
                   : ", applied to " + originOf(inputs.front());
    std::vector<std::string> wires;
    for (size_t port = 0; port < inputs.size(); ++port)
        wires.push_back(fmt::format("{1} as {0}", inSentence(filter.inputs[port].label), originOf(inputs[port])));
    return ", taking " + listed(wires);
}

/// The shared ones, and those of the one image that has any.
std::vector<Region> regionsOf(const Dataset& data) {
    std::vector<Region> regions = data.regions;
    if (data.ownRegions.size() == 1) std::ranges::copy(data.ownRegions.begin()->second, std::back_inserter(regions));
    return regions;
}

/// The node's values, with shapes in place of the names of regions.
Values withShapes(const Node& node, const Filter& filter, const Dataset& data) {
    Values values = node.values;
    const Parameter* list = filter.withRole(Role::Regions);
    const Parameter* file = filter.withRole(Role::File);
    if (filter.takesRegions(values) && (!file || std::get<std::string>(values.at(file->key)).empty()))
        values[list->key] = listOfShapes(regionsListed(std::get<std::string>(values.at(list->key)), regionsOf(data)));
    return values;
}

std::string editsInWords(const Dataset& data, std::span<const Node> nodes, const Catalog& catalog) {
    std::string text;
    for (size_t step = 1; const Node& node : nodes) {
        const auto count =
            std::ranges::count_if(data.paintings, [&](auto& own) { return own.second.contains(node.name); });
        if (catalog[node.filter].isPainted)
            text += fmt::format(" In step {}, the labels of {} image{} were edited by hand.", step, count,
                                count == 1 ? "" : "s");
        if (const size_t linked = data.linkEdits.size(); catalog[node.filter].isLinked && linked > 0)
            text += fmt::format(" In step {}, links of {} image{} were edited by hand.", step, linked,
                                linked == 1 ? "" : "s");
        ++step;
    }
    return text;
}

std::string levelsInWords(const Graph& graph, std::span<const Node> nodes, const Catalog& catalog) {
    std::string text;
    bool anyAutomatic = false;
    for (size_t step = 1; const Node& node : nodes) {
        const Filter& filter = catalog[node.filter];
        anyAutomatic = anyAutomatic || !automaticLevels(node, filter).empty();
        if (node.held) {
            text += fmt::format(" The level of step {} was held for all images", step);
            // After an edit before the node, the level is no longer one that this graph would find.
            if (node.held->origin == hashOfNodesBefore(graph, node, catalog)) {
                text += ", at the median of the automatic ones";
                for (const auto& [key, value] : node.held->before)
                    if (const Parameter& row = filter.parameter(key); row.kind == Kind::Choice)
                        text += " (" + valueInWords(row, value) + ')';
            }
            text += '.';
        }
        ++step;
    }
    return anyAutomatic ? text + " Automatic levels were found anew for each image." : text;
}

std::string leftOutInWords(const Dataset& data) {
    std::map<std::string, int> counts;
    for (const auto& [id, reason] : data.leftOut) ++counts[reason];
    std::vector<std::string> reasons;
    for (const auto& [reason, count] : counts) reasons.push_back(fmt::format("{} ({})", count, reason));
    return reasons.empty() ? "" : " Images left out: " + listed(reasons) + '.';
}

std::string displayInWords(const Display& display) {
    std::vector<std::string> channels;
    for (const auto& [index, channel] : display.channels) {
        std::string text =
            channel.range ? fmt::format(" from {:.6g} to {:.6g}", channel.range->low, channel.range->high) : "";
        if (channel.gamma.value_or(1) != 1) text += fmt::format(" with a gamma of {:.3g}", *channel.gamma);
        if (channel.scaling != ToneCurve::Scaling::Linear)
            text += channel.scaling == ToneCurve::Scaling::Log ? " on a logarithmic scale" : " on an asinh scale";
        if (channel.exposure != 0) text += fmt::format(" with an exposure of {:+.3g} stops", channel.exposure);
        if (channel.threshold) text += fmt::format(" beyond a threshold of {:.6g}", *channel.threshold);
        if (!text.empty() && channel.visible != false) channels.push_back(fmt::format("channel {}{}", index, text));
    }
    return channels.empty() ? "" : " The display, which changes no value, shows " + listed(channels) + ".";
}

} // namespace

std::string methodsOf(const Graph& graph, const Catalog& catalog, const Display& display) {
    const std::vector<Node> nodes = graph.nodesInUse();
    std::vector<std::string> steps, overrides;
    for (const Node& node : nodes) {
        const Filter& filter = catalog[node.filter];
        steps.push_back(fmt::format("{}{}{}{}", nodes.size() > 1 ? fmt::format("({}) ", steps.size() + 1) : "",
                                    methodOf(filter), settingsOf(filter, withShapes(node, filter, graph.data)),
                                    wiringOf(graph, nodes, steps.size(), filter)));
    }
    const auto& own = graph.data.ownOverrides;
    const bool ofOneImage = own.size() == 1 && graph.data.overrides == MetadataOverrides();
    for (const auto& [key, value] : (ofOneImage ? own.begin()->second : graph.data.overrides).entries()) {
        const auto quantity = parseQuantity(value);
        const std::string amount =
            quantity ? fmt::format("{} {}", quantity->number, symbolOf(quantity->unit)) : symbolOf(value);
        overrides.push_back(replaced(key, "_", " along ") + " " + std::string(trimmed(amount)));
    }

    std::string text = nodes.empty() ? "Images were viewed with Reticle " RETICLE_VERSION ", without filtering."
                                     : fmt::format(
                                           "Images were processed with Reticle {} as follows: {}. All other "
                                           "settings had their defaults.",
                                           RETICLE_VERSION, fmt::join(steps, "; "));
    if (std::ranges::any_of(nodes, [&](const Node& node) { return keepsToPlanes(catalog[node.filter], node.values); }))
        text += " Filters with no radius or sigma in z treated each plane by itself.";
    if (!overrides.empty()) text += " The files' metadata were first corrected to " + listed(overrides) + ".";
    if (!own.empty() && !ofOneImage) text += " The metadata of some files were corrected one by one.";
    return text + editsInWords(graph.data, nodes, catalog) + levelsInWords(graph, nodes, catalog) +
           leftOutInWords(graph.data) + displayInWords(display);
}

} // namespace reticle
