#pragma once

#include <filesystem>

#include "core/graph/graph.h"

// Labels that were edited by hand, as a part of a graph's data.
namespace reticle {

/// What Painting::origin would be if the node's labels were first edited now, on this image.
std::string originOfLabels(const Graph& graph, const Node& node, const Source& source, const Catalog& catalog);
/// Whether the image keeps edited labels, though what made them has changed since.
bool isOutdated(const Graph& graph, const Node& node, const Source& source, const Catalog& catalog);

/// The folder that holds the edited labels of a saved graph or project.
std::filesystem::path assetsOf(const std::filesystem::path& file);

enum class Storing {
    All,    ///< So that the folder holds everything.
    Unsaved ///< Those that have a file stay there.
};
/// Writes the edited labels into a folder, and makes the graph name those files. Labels whose file has been lost keep
/// its name, in case it comes back. Throws OutputError.
void storeLabels(Graph& graph, const std::filesystem::path& folder, Storing storing = Storing::All);

} // namespace reticle
