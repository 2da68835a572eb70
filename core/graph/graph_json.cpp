#include "core/graph/graph_json.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/graph/dataset_json.h"
#include "core/graph/other_files.h"
#include "core/graph/upgrades.h"
#include "core/graph/view_json.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

using namespace json;
using Object = std::map<std::string, Json>;

Json numberJson(double number) {
    return number == std::floor(number) && std::abs(number) < 1e15 ? Json(Index(number)) : Json(number);
}

Json valueJson(const Parameter& parameter, const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on;
    if (const auto* number = std::get_if<double>(&value)) return numberJson(*number);
    if (const auto* length = std::get_if<Length>(&value); length && length->unit.empty())
        return numberJson(length->value);
    return parameter.format(value);
}

Json valuesJson(const Filter& filter, const Values& values) {
    Json json = Json::object();
    for (const Parameter& parameter : filter.parametersFor(values))
        json[parameter.key] = valueJson(parameter, values.at(parameter.key));
    return json;
}

Values changed(Values values, const Filter& filter, const Object& changes) {
    Settings settings;
    for (const auto& [key, value] : changes) settings.emplace_back(key, textOf(value));
    filter.set(values, std::move(settings));
    return values;
}

HeldLevels readHeld(const Json& json, const Node& node, const Filter& filter) {
    allowKeys(json, {"instead_of", "origin"});
    const auto before = required<Object>(json, "instead_of");
    const Values values = changed(node.values, filter, before);
    HeldLevels held{.origin = required<std::string>(json, "origin")};
    for (const auto& [key, value] : before) held.before[key] = values.at(filter.parameter(key).key);
    return held;
}

Json heldJson(const HeldLevels& held, const Filter& filter) {
    Json json{{"instead_of", Json::object()}, {"origin", held.origin}};
    for (const auto& [key, value] : held.before) json["instead_of"][key] = valueJson(filter.parameter(key), value);
    return json;
}

void addNode(Graph& graph, const Json& json, const Catalog& catalog) {
    allowKeys(json, {"name", "title", "filter", "inputs", "parameters", "bypassed", "key_frames", "held"});
    const Filter& filter = catalog[required<std::string>(json, "filter")];
    graph.branch(filter, graph.nodes.empty() ? sourceName : graph.nodes.back().name);
    Node& node = graph.nodes.back();
    if (const auto name = member<std::string>(json, "name"); name && *name != node.name) {
        if (name->empty() || graph.has(*name)) throw UsageError(TR("core", "The name “%1” is empty or taken."), *name);
        node.name = *name;
    }
    node.title = member<std::string>(json, "title").value_or("");
    node.bypassed = member<bool>(json, "bypassed").value_or(false);
    node.inputs = member<std::vector<std::string>>(json, "inputs").value_or(node.inputs);
    node.trusted = !filter.carriesCode();
    if (const size_t wired = node.inputs.size(); wired < filter.requiredInputs() || wired > filter.inputs.size())
        throw UsageError(TR("core", "The filter %1 takes %2 inputs, not %3."), filter.name,
                         std::clamp(wired, filter.requiredInputs(), filter.inputs.size()), wired);
    node.values = changed(node.values, filter, member<Object>(json, "parameters").value_or(Object{}));

    if (json.contains("held")) node.held = readHeld(json["held"], node, filter);

    const auto keyFrames = member<std::vector<Object>>(json, "key_frames").value_or(std::vector<Object>{});
    if (keyFrames.size() > (filter.isCamera() ? limits::keyFrames : 0))
        throw UsageError(TR("core", "Only a camera has key frames, and at most %1."), limits::keyFrames);
    for (const Object& changes : keyFrames) node.keyFrames.push_back(changed(node.values, filter, changes));
}

Graph readGraph(const Json& json, const Catalog& catalog) {
    allowKeys(json, {"format", "version", "nodes", "output", "display", "labels", "layers", "input", "images",
                     "regions", "experiment", "columns", "plot"});
    Graph graph{.data = readDataset(json)};
    int number = 0;
    for (const Json& node : required<std::vector<Json>>(json, "nodes")) {
        try {
            ++number;
            addNode(graph, node, catalog);
        } catch (const UsageError& error) {
            throw UsageError(TR("core", "Node %1: %2"), number, error.message());
        }
    }
    graph.output = member<std::string>(json, "output").value_or(number > 0 ? graph.nodes.back().name : sourceName);
    if (!graph.has(graph.output)) throw UsageError(TR("core", "The output “%1” is no node."), graph.output);
    graph.sort();

    graph.view = readView(json, graph);
    return graph;
}

} // namespace

std::string toJson(const Graph& graph, const Catalog& catalog) {
    Json json{{"format", graphFormat().name},
              {"version", graphFormat().version()},
              {"nodes", Json::array()},
              {"output", graph.output}};
    for (const Node& node : graph.nodes) {
        const Filter& filter = catalog[node.filter];
        Json& entry = json["nodes"].emplace_back(Json{{"name", node.name},
                                                      {"filter", node.filter},
                                                      {"inputs", node.inputs},
                                                      {"bypassed", node.bypassed},
                                                      {"parameters", valuesJson(filter, node.values)}});
        if (!node.title.empty()) entry["title"] = node.title;
        if (node.held) entry["held"] = heldJson(*node.held, filter);
        for (const Values& values : node.keyFrames) entry["key_frames"].push_back(valuesJson(filter, values));
    }
    writeDataset(graph.data, json);
    writeView(graph.view, json);
    return written(json);
}

Graph graphFromJson(std::string_view json, const Catalog& catalog) {
    return readGraph(graphFormat().upgraded(parseStrictly(json, limits::graphBytes)), catalog);
}

std::string toJson(Graph graph, const Catalog& catalog, const std::filesystem::path& file) {
    relativisePaths(graph, catalog, resolved(file).parent_path());
    return toJson(graph, catalog);
}

std::string jsonForResult(Graph graph, const Catalog& catalog, const Source& source,
                          const std::filesystem::path& result) {
    Dataset noted{.regions = graph.data.regions};
    if (const MetadataOverrides made = graph.data.overridesOf(source); made != MetadataOverrides())
        noted.ownOverrides[{}] = made;
    if (const auto own = graph.data.ownRegions.find(source.id); own != graph.data.ownRegions.end())
        noted.ownRegions[{}] = own->second;
    if (const auto own = graph.data.paintings.find(source.id); own != graph.data.paintings.end())
        noted.paintings[{}] = own->second;
    if (const auto own = graph.data.linkEdits.find(source.id); own != graph.data.linkEdits.end())
        noted.linkEdits[{}] = own->second;
    // Their hashes say which they were.
    for (StoredLabels* labels : noted.storedLabels()) labels->file.clear();
    graph.data = std::move(noted);
    return toJson(std::move(graph), catalog, result);
}

std::optional<Message> overridesLeftBehind(const Graph& graph) {
    const auto made = graph.data.ownOverrides.find({});
    if (made == graph.data.ownOverrides.end()) return std::nullopt;
    std::vector<std::string> words;
    for (const auto& [key, value] : made->second.entries()) words.push_back(fmt::format("{}={}", key, value));
    return Message(TR("core", "The graph comes from a result whose image was corrected (%1). Other images are not."),
                   joined(words));
}

void saveGraph(const Graph& graph, const Catalog& catalog, const std::filesystem::path& path, bool overwrite) {
    AtomicFile file(path, overwrite);
    file.writeAt(0, toJson(graph, catalog, path));
    file.commit();
}

std::string toJson(std::span<const Filter> filters) {
    constexpr std::array kindNames{"switch", "integer",       "number",       "radius", "length",
                                   "choice", "opacity_curve", "colour_curve", "text",   "code"};
    Json list = Json::array();
    for (const Filter& filter : filters) {
        Json entry{{"name", filter.name}, {"label", filter.label.source}, {"help", filter.help.source}};
        entry["inputs"] = entry["input_keys"] = Json::array();
        for (const Input& input : filter.inputs) {
            entry["inputs"].push_back(input.label.source);
            entry["input_keys"].push_back(input.key);
        }
        entry["optional_inputs"] = filter.optionalInputs;
        entry["parameters"] = Json::array();
        for (const Parameter& parameter : filter.parameters) {
            Json& row = entry["parameters"].emplace_back(Json{{"key", parameter.key},
                                                              {"label", parameter.label.source},
                                                              {"help", parameter.help.source},
                                                              {"kind", kindNames[size_t(parameter.kind)]},
                                                              {"unit", parameter.unit.source},
                                                              {"default", valueJson(parameter, parameter.initial)}});
            for (const Choice& choice : parameter.choices) row["choices"].push_back(choice.key);
            if (parameter.isNumeric())
                row["range"] = {numberJson(parameter.range.low), numberJson(parameter.range.high)};
        }
        list.push_back(entry);
    }
    return list.dump(2) + '\n';
}

} // namespace reticle
