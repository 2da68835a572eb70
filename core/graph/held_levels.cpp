#include "core/graph/held_levels.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/operation/table_groups.h"

namespace reticle {

std::vector<std::string> automaticLevels(const Node& node, const Filter& filter) {
    std::vector<std::string> keys;
    if (node.bypassed || filter.isCamera()) return keys;
    for (const Parameter& row : filter.parameters) {
        const auto& [other, words] = row.onlyWhen;
        const bool matters =
            other.empty() || std::ranges::count(wordsOf(words), filter.parameter(other).format(node.values.at(other)));
        if (matters && (row.role == Role::Level || row.role == Role::Difference) &&
            std::holds_alternative<Auto>(node.values.at(row.key)))
            keys.push_back(row.key);
    }
    return keys;
}

void holdLevels(Graph& graph, const FoundLevels& found, const Catalog& catalog) {
    for (Node& node : graph.nodes) {
        if (!found.contains(node.name)) continue;
        const Filter& filter = catalog[node.filter];
        const Values before = node.values;
        for (auto [key, levels] : found.at(node.name)) {
            const Interval& allowed = filter.parameter(key).range;
            filter.set(node.values, key, std::clamp(statisticOf(Statistic::Median, levels), allowed.low, allowed.high));
        }
        HeldLevels held{node.held ? node.held->before : Values(), hashOfNodesBefore(graph, node, catalog)};
        for (const auto& [key, value] : before)
            if (value != node.values.at(key)) held.before[key] = value;
        node.held = std::move(held);
    }
}

void releaseLevels(Graph& graph) {
    for (Node& node : graph.nodes) {
        if (!node.held) continue;
        for (const auto& [key, value] : node.held->before) node.values[key] = value;
        node.held.reset();
    }
}

bool holdsLevels(const Graph& graph) {
    return std::ranges::any_of(graph.nodes, [](const Node& node) { return node.held.has_value(); });
}

std::string hashOfNodesBefore(Graph graph, const Node& node, const Catalog& catalog) {
    Key key;
    for (const std::string& input : node.inputs) {
        graph.output = input;
        for (const Node& before : graph.nodesInUse()) {
            const Filter& filter = catalog[before.filter];
            key = key.with(before.filter);
            // A project may move with its files.
            for (const Parameter& row : filter.parametersFor(before.values))
                if (const Value& value = before.values.at(row.key); row.role != Role::File && value != row.initial)
                    key = key.with(row.key + '=' + row.format(value));
        }
    }
    return fmt::format("{:016x}", key.words[0]);
}

} // namespace reticle
