#include "core/methods.h"

#include <fmt/format.h>

#include "core/text.h"
#include "core/units.h"

namespace reticle {
namespace {

/// Labels begin with a capital, but only names and abbreviations keep it within a sentence.
std::string inSentence(const Text& label) {
    const std::string text = label.source;
    const auto beginsWith = [&](const char* name) { return text.starts_with(name); };
    const bool isName = std::ranges::any_of(
        std::array{"Gauss", "Sobel", "Laplac", "Otsu", "Li's", "Yen", "Reinhard", "Pattanaik", "Richardson"},
        beginsWith);
    if (text.size() < 2 || isName || text == "Li" || std::isupper(static_cast<unsigned char>(text[1]))) return text;
    return lowerCase(text.substr(0, 1)) + text.substr(1);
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
    if (row.kind == Kind::Code) return "of our own";
    if (row.role == Role::File) return std::filesystem::path(text).filename().string();
    if (row.kind == Kind::Choice) return inSentence(std::ranges::find(row.choices, text, &Choice::key)->label);
    return std::string(trimmed(fmt::format("{} {}", text, row.unit.source)));
}

bool isWorthNaming(const Parameter& row, const Filter& filter, const Values& values) {
    const auto& [key, words] = row.onlyWhen;
    if (!key.empty() && std::ranges::count(wordsOf(words), filter.parameter(key).format(values.at(key))) == 0)
        return false;
    const Value& value = values.at(row.key);
    if (value != row.initial) return true;
    const bool idle = value == Value(false) || value == Value(std::string()) || row.role == Role::ForStacks;
    return !idle && !row.isFolded() && row.layer == 0 && !filter.isCamera() && row.implies.first.empty();
}

std::string settingsOf(const Filter& filter, const Values& values) {
    std::vector<std::string> settings, automatic;
    for (const Parameter& row : filter.parametersFor(values)) {
        if (!isWorthNaming(row, filter, values)) continue;
        const std::string label = (*row.label.source == 0 ? row.key : inSentence(row.label)) +
                                  (row.layer > 0 ? fmt::format(" of layer {}", row.layer) : "");
        if (const Value& value = values.at(row.key); value == Value(Auto{}))
            automatic.push_back(label);
        else
            settings.push_back(fmt::format("{}{} {}", label, row.isNumeric() ? "" : ":", valueInWords(row, value)));
    }
    if (!automatic.empty()) settings.push_back(listed(automatic) + " set automatically");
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
        wires.push_back(fmt::format("the {} from {}", inSentence(filter.inputs[port].label), originOf(inputs[port])));
    return ", with " + listed(wires);
}

std::string displayInWords(const Display& display) {
    std::vector<std::string> channels;
    for (const auto& [index, channel] : display.channels) {
        std::string text =
            channel.range ? fmt::format(" from {:.6g} to {:.6g}", channel.range->low, channel.range->high) : "";
        if (channel.gamma.value_or(1) != 1) text += fmt::format(" with a gamma of {:.3g}", *channel.gamma);
        if (!text.empty() && channel.visible != false) channels.push_back(fmt::format("channel {}{}", index, text));
    }
    return channels.empty() ? ""
                            : " The display of the result, which changes no value, shows " + listed(channels) + ".";
}

} // namespace

std::string methodsOf(const Graph& graph, const Catalog& catalog) {
    const std::vector<Node> nodes = graph.nodesInUse();
    std::vector<std::string> steps, corrections;
    for (const Node& node : nodes) {
        const Filter& filter = catalog[node.filter];
        steps.push_back(fmt::format(
            "{}{}{}{}", nodes.size() > 1 ? fmt::format("({}) ", steps.size() + 1) : "", inSentence(filter.label),
            settingsOf(filter, withShapes(node, filter, graph.regions)), wiringOf(graph, nodes, steps.size(), filter)));
    }
    for (const auto& [key, value] : graph.corrections.entries())
        corrections.push_back(replaced(key, "_", " along ") + " " + value);

    std::string text = nodes.empty() ? "Images were viewed with Reticle " RETICLE_VERSION ", without filtering."
                                     : fmt::format(
                                           "Images were processed with Reticle {} as follows: {}. All other "
                                           "settings had their defaults.",
                                           RETICLE_VERSION, fmt::join(steps, "; "));
    if (!corrections.empty()) text += " The files' metadata were first corrected to " + listed(corrections) + ".";
    return text + displayInWords(graph.displayOf(graph.output));
}

} // namespace reticle
