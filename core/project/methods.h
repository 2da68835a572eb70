#pragma once

#include "core/graph/graph.h"

namespace reticle {

/// What leads to the graph's output, and how that is displayed, as a paragraph in English for a paper.
/// Throws UsageError for a missing region.
std::string methodsOf(const Graph& graph, const Catalog& catalog, const Display& display);

} // namespace reticle
