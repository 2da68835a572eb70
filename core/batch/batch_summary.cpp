#include "core/batch/batch_summary.h"

#include <set>

#include "core/base/error.h"
#include "core/export/stored_table.h"
#include "core/export/table_export.h"

namespace reticle {
namespace {

Table applied(const Node& node, const Filter& filter, const Table& table) try {
    std::vector<Expression> inputs(node.inputs.size());
    for (Expression& input : inputs) input.columns = std::make_shared<Table>(table.selected({}));
    const Expression bound = filter.bind(node.values, inputs);
    const auto* transform = dynamic_cast<const TableTransform*>(bound.operation.get());
    if (!transform) throw UsageError(TR("core", "It cannot follow the summary of a batch."));
    return transform->apply(table);
} catch (const UsageError& error) {
    throw UsageError(TR("core", "%1: %2"), node.name, error.message());
}

} // namespace

std::optional<BatchSummary> BatchSummary::splitFrom(Graph& graph, const Catalog& catalog) {
    std::vector<Node> chain;
    size_t length = 0;
    for (const Node* node = graph.find(graph.behindBypass(graph.output));
         node && !node->inputs.empty() && catalog[node->filter].inputs.front().isTable;
         node = graph.find(graph.behindBypass(node->firstInput()))) {
        chain.push_back(*node);
        if (catalog[node->filter].summarises) length = chain.size();
    }
    if (length == 0) return std::nullopt;
    chain.resize(length);
    graph.output = chain.back().firstInput();
    return BatchSummary({chain.rbegin(), chain.rend()}, catalog);
}

void BatchSummary::write(std::span<const std::filesystem::path> parts, Export request, Progress& progress) const {
    Table table;
    std::set<std::string> warnings;
    for (const std::filesystem::path& path : parts) {
        progress.check();
        const StoredTable part = StoredTable::read(path);
        table.append(part.table);
        warnings.insert(part.warnings.begin(), part.warnings.end());
    }
    // Each row would repeat all of them.
    constexpr size_t mostWarnings = 3;
    for (const std::string& warning : warnings)
        if (request.warnings.size() < mostWarnings) request.warnings.emplace_back(warning);
    if (warnings.size() > mostWarnings)
        request.warnings.emplace_back(TR("core", "There were %1 more."), warnings.size() - mostWarnings);
    for (const Node& node : nodes_) table = applied(node, (*catalog_)[node.filter], table);
    writeTable(table, request, progress)->finish(progress);
}

} // namespace reticle
