#include "core/batch/batch_summary.h"

#include <set>

#include "core/batch/table_chain.h"
#include "core/export/stored_table.h"
#include "core/export/table_export.h"

namespace reticle {
std::optional<BatchSummary> BatchSummary::splitFrom(Graph& graph, const Catalog& catalog) {
    TableChain chain(graph, graph.output, catalog);
    if (chain.summaryNodes.empty()) return std::nullopt;
    graph.output = chain.objects();
    return BatchSummary(std::move(chain.summaryNodes), catalog);
}

void BatchSummary::write(std::span<const std::filesystem::path> parts, Export request, Progress& progress) const {
    TableGatherer all;
    std::set<std::string> warnings;
    for (const std::filesystem::path& path : parts) {
        progress.check();
        const StoredTable part = StoredTable::read(path);
        all.add(part.table);
        warnings.insert(part.warnings.begin(), part.warnings.end());
    }
    // Each row would repeat all of them.
    constexpr size_t mostWarnings = 3;
    for (const std::string& warning : warnings)
        if (request.warnings.size() < mostWarnings) request.warnings.emplace_back(warning);
    if (warnings.size() > mostWarnings)
        request.warnings.emplace_back(TR("core", "There were %1 more."), warnings.size() - mostWarnings);
    for (const Node& node : nodes_) all.table = transformed(all.table, node, *catalog_);
    writeTable(all.table, request, progress)->finish(progress);
}

} // namespace reticle
