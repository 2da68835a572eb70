#pragma once

#include "core/base/json.h"
#include "core/graph/graph.h"

namespace reticle {

/// Adds the keys "display", "labels" and "layers" to a graph's JSON, as far as they hold anything.
void writeView(const ViewSettings& view, json::Json& owner);
/// Reads them back for a graph's nodes. Throws UsageError.
ViewSettings readView(const json::Json& owner, const Graph& graph);

} // namespace reticle
