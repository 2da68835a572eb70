#pragma once

#include "core/files.h"
#include "core/graph.h"

namespace reticle {

/// What a node without inputs reads in their place, when the graph runs on the image with this name.
FileName fileOf(const Node& node, const Filter& filter, const std::string& opened);

/// The files that the graph's nodes name, and that the source does not hold yet.
std::vector<FileName> unopenedFiles(const Graph& graph, const Catalog& catalog, const Source& source);

/// A failure is kept, to become the error of the nodes that name the file.
OtherFiles openFiles(const std::vector<FileName>& names, const Formats& formats, Job& job);

/// What its reader warns of, and whether one of several series was taken unasked.
std::vector<Message> warningsOf(const Source& source, const OpenRequest& request);
/// What their readers warn of, and where one of several series was taken unasked.
std::vector<Message> warningsOf(const OtherFiles& files);

/// The value of a file's parameter, starting from this folder if it is relative.
std::string anchored(const std::string& path, const std::filesystem::path& folder);
/// Makes the nodes' relative paths start from this folder.
void anchorPaths(Graph& graph, const Catalog& catalog, const std::filesystem::path& folder);

} // namespace reticle
