#include "core/graph/graph_result.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/graph_json.h"

namespace reticle {
namespace {

std::string naturalEndOf(const Graph& graph, const Catalog& catalog) {
    std::string end = sourceName;
    int best = 0;
    for (const Node& node : graph.nodes) {
        if (node.bypassed || node.inputs.empty()) continue;
        const Filter& filter = catalog[node.filter];
        const int merit = filter.tabular ? 4 : !filter.isCamera() ? 2 : node.name == graph.output ? 3 : 1;
        if (merit >= best) end = node.name;
        best = std::max(best, merit);
    }
    return end;
}

std::string filtersIn(const Header& header, const Catalog& catalog) try {
    return header.graph.empty() ? header.madeBy : filtersOf(graphFromJson(header.graph, catalog));
} catch (const UsageError&) {
    return {};
}

} // namespace

std::string resultOf(const Graph& graph, const Catalog& catalog) {
    return graph.has(graph.result) ? graph.result : naturalEndOf(graph, catalog);
}

Graph withResultAsOutput(Graph graph, const Catalog& catalog) {
    graph.output = resultOf(graph, catalog);
    graph.result.clear();
    return graph;
}

Graph withOutputAsResult(Graph graph, const Catalog& catalog) {
    graph.result = graph.output == naturalEndOf(graph, catalog) ? "" : graph.output;
    return graph;
}

std::string filtersOf(const Graph& graph) {
    std::vector<std::string> names;
    for (const Node& node : graph.nodesInUse()) names.push_back(node.filter);
    return joined(names);
}

bool isResultOf(const Header& header, const Graph& graph, const Catalog& catalog) {
    const std::string filters = filtersIn(header, catalog);
    return !filters.empty() && (filtersOf(graph) + ',').starts_with(filters + ',');
}

} // namespace reticle
