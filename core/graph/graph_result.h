#pragma once

#include "core/graph/graph.h"

// A graph's result node, which may differ from the node in view.
namespace reticle {

/// The node that the user has chosen, or else the last table, or else the camera that is shown, or else the last
/// filter.
std::string resultOf(const Graph& graph, const Catalog& catalog);

/// The graph as it is stored: its output is its result.
Graph withResultAsOutput(Graph graph, const Catalog& catalog);

/// The inverse, for editing: the stored output stays the result while other nodes are shown.
Graph withOutputAsResult(Graph graph, const Catalog& catalog);

/// The names of the filters that lead to the output.
std::string filtersOf(const Graph& graph);

/// Whether the image has been through the filters that lead to the output already, or through the first of them.
bool isResultOf(const Header& header, const Graph& graph, const Catalog& catalog);

} // namespace reticle
