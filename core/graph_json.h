#pragma once

#include <filesystem>

#include "core/files.h"
#include "core/graph.h"

namespace reticle {

/// The graph with every parameter's value and the format's version.
std::string toJson(const Graph& graph, const Catalog& catalog);

/// Throws UsageError, naming the node and the parameter.
Graph graphFromJson(std::string_view json, const Catalog& catalog);

/// Reads a graph's JSON, or the graph of a project or of an image that Reticle saved. Relative paths start from its
/// folder.
Graph loadGraph(const std::filesystem::path& path, const Catalog& catalog, const Formats& formats);

void saveGraph(const Graph& graph, const Catalog& catalog, const std::filesystem::path& path, bool overwrite);

/// The filters and their parameters, for programs.
std::string toJson(std::span<const Filter> filters);

} // namespace reticle
