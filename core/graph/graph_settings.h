#pragma once

#include "core/graph/graph.h"

namespace reticle {

/// Sets a node's parameters and wires its inputs, by their keys; on the input node it sets metadata overrides. Relative
/// paths start from the working folder. Throws UsageError, naming the node.
void assign(Graph& graph, const std::string& node, const Catalog& catalog, Settings settings);

/// The `-f` and `--set` options that make the same output: of the nodes that lead to it, all that is no default.
std::vector<std::string> optionsFor(const Graph& graph, const Catalog& catalog);

} // namespace reticle
