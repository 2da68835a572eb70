#pragma once

#include "core/graph/graph.h"

namespace reticle {

/// A methods paragraph in English for a paper: the steps that lead to the graph's output, and its display. Throws
/// UsageError for a missing ROI.
std::string methodsOf(const Graph& graph, const Catalog& catalog, const Display& display);

} // namespace reticle
