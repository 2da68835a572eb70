#pragma once

#include "core/graph/graph.h"
#include "core/operation/table.h"

namespace reticle {

/// The nodes that lead to a table from another table alone, and so need no pixels.
struct TableChain {
    /// Of the nodes up to `last`, which makes a table.
    TableChain(const Graph& graph, const std::string& last, const Catalog& catalog);

    /// The node whose rows are summarised; or the last, if none is.
    const std::string& objects() const { return rowNodes.empty() ? measured : rowNodes.back().name; }

    std::string measured;           ///< The node whose table the chain begins with.
    std::vector<Node> rowNodes;     ///< Those that treat each row by itself.
    std::vector<Node> summaryNodes; ///< The first that takes the rows of all images at once, and what follows.
};

/// What such a node makes of a table. Throws UsageError, naming the node.
Table transformed(const Table& table, const Node& node, const Catalog& catalog);

} // namespace reticle
