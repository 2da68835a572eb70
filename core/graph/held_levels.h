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

/// A hash of the filters and values that make a node's inputs. It is what HeldLevels::origin would be now.
std::string hashOfNodesBefore(Graph graph, const Node& node, const Catalog& catalog);

} // namespace reticle
