#include "core/batch/table_chain.h"

#include "core/base/error.h"

namespace reticle {

TableChain::TableChain(const Graph& graph, const std::string& last, const Catalog& catalog)
    : measured(graph.behindBypass(last)) {
    for (const Node* node = graph.find(measured); node && node->inputs.size() == 1; node = graph.find(measured)) {
        const Filter& filter = catalog[node->filter];
        if (!filter.tabular || !filter.inputs.front().isTable) break;
        rowNodes.insert(rowNodes.begin(), *node);
        measured = graph.behindBypass(node->firstInput());
    }
    const auto first =
        std::ranges::find_if(rowNodes, [&](const Node& node) { return catalog[node.filter].summarises; });
    summaryNodes.assign(first, rowNodes.end());
    rowNodes.erase(first, rowNodes.end());
}

Table transformed(const Table& table, const Node& node, const Catalog& catalog) try {
    const Expression input{.columns = std::make_shared<Table>(table.selected({}))};
    const Expression bound = catalog[node.filter].bind(node.values, {&input, 1});
    return dynamic_cast<const TableTransform&>(*bound.operation).apply(table);
} catch (const UsageError& error) {
    throw UsageError(TR("core", "%1: %2"), node.name, error.message());
}

} // namespace reticle
