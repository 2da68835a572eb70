#pragma once

#include "core/graph/graph.h"

// Automatic levels are found anew for each image, unless they are held at one value for all.
namespace reticle {

/// The keys of a node's levels that are found anew for each image.
std::vector<std::string> automaticLevels(const Node& node, const Filter& filter);

/// By node and key, each level as it was found in some images.
using FoundLevels = std::map<std::string, std::map<std::string, std::vector<double>>>;

/// Sets each level to the median of those that were found.
void holdLevels(Graph& graph, const FoundLevels& found, const Catalog& catalog);
/// Makes all held levels automatic again.
void releaseLevels(Graph& graph);
bool holdsLevels(const Graph& graph);

/// What HeldLevels::origin would be if the node's levels were found now.
std::string originOfLevels(Graph graph, const Node& node, const Catalog& catalog);

} // namespace reticle
