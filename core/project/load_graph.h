#pragma once

#include "core/graph/graph.h"
#include "core/source/formats.h"

namespace reticle {

/// Reads a graph's JSON, a built-in recipe, or the graph of a project or of an image that Reticle saved. Relative
/// paths start from its folder.
Graph loadGraph(const std::filesystem::path& path, const Catalog& catalog, const Formats& formats);

} // namespace reticle
