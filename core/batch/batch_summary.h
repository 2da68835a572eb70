#pragma once

#include "core/export/export.h"
#include "core/graph/graph.h"

namespace reticle {

/// The end of a graph that takes the rows of all images of a batch at once: its first `summarise`, and what follows.
class BatchSummary {
public:
    /// Nothing, if no such node leads to the graph's output. Otherwise the graph is made to end before it.
    static std::optional<BatchSummary> splitFrom(Graph& graph, const Catalog& catalog);

    /// Reads the images' stored tables, and writes the last node's table as CSV. Throws UsageError.
    void write(std::span<const std::filesystem::path> parts, Export request, Progress& progress) const;

private:
    BatchSummary(std::vector<Node> nodes, const Catalog& catalog) : nodes_(std::move(nodes)), catalog_(&catalog) {}

    std::vector<Node> nodes_;
    const Catalog* catalog_;
};

} // namespace reticle
