#pragma once

#include <filesystem>

#include "core/graph/graph.h"

namespace reticle {

/// The graph with every parameter's value and the format's version.
std::string toJson(const Graph& graph, const Catalog& catalog);

/// Throws UsageError, naming the node and the parameter.
Graph graphFromJson(std::string_view json, const Catalog& catalog);

/// The same, for a file at this path to hold: the paths in it start from that file's folder.
std::string toJson(Graph graph, const Catalog& catalog, const std::filesystem::path& file);

/// The JSON to embed in a result. It records the source's metadata overrides, but applies them to no other image.
std::string jsonForResult(Graph graph, const Catalog& catalog, const Source& source,
                          const std::filesystem::path& result);

/// A warning if the graph comes from a result whose input had metadata overrides, which other images do not get.
std::optional<Message> overridesLeftBehind(const Graph& graph);

void saveGraph(const Graph& graph, const Catalog& catalog, const std::filesystem::path& path, bool overwrite);

/// The filters and their parameters, for programs.
std::string toJson(std::span<const Filter> filters);

} // namespace reticle
