#pragma once

#include "core/graph/graph.h"
#include "core/graph/toolkit.h"

namespace reticle {

/// The file that a node reads, with {folder} and {name} taken from the opened image.
FileName fileOf(const Node& node, const Filter& filter, const std::string& opened);

/// Whether a node's image is another for each opened image: it is made from that, or from a file named after it.
bool followsImage(Graph graph, const std::string& node, const Catalog& catalog);

/// The paths that the nodes in use name, as they stand in the graph.
std::vector<std::string> filesNamedBy(const Graph& graph, const Catalog& catalog);

/// The files that the graph's nodes name, and that the source does not hold yet.
std::vector<FileName> unopenedFiles(const Graph& graph, const Catalog& catalog, const Source& source);

/// A failure is kept, to become the error of the nodes that name the file.
OtherFiles openFiles(const std::vector<FileName>& names, const Formats& formats, Progress& progress,
                     bool allowOutside = false);

/// The reader's warnings, and one more if a series was chosen by default among several.
std::vector<Message> warningsOf(const Source& source, const OpenRequest& request,
                                const MetadataOverrides& overrides = {});
/// The same warnings for the other files that a graph reads.
std::vector<Message> warningsOf(const OtherFiles& files);

/// The value of a file's parameter, starting from this folder if it is relative.
std::string anchored(const std::string& path, const std::filesystem::path& folder);
/// Makes the nodes' relative paths start from this folder.
void anchorPaths(Graph& graph, const Catalog& catalog, const std::filesystem::path& folder);

/// The way to a file from a resolved folder, for a file in that folder to store. A sample's name stays as it is.
std::string relativeTo(const std::string& path, const std::filesystem::path& folder);

/// Makes all paths relative to this resolved folder, so that they name nothing above it and can move with it.
void relativisePaths(Graph& graph, const Catalog& catalog, const std::filesystem::path& folder);

/// Throws OutputError if `output` is one of the source's files, and holds more than the image that would replace it.
void requireNothingLost(const Source& source, const std::filesystem::path& output);

using Warn = std::function<void(const Message&)>;

/// Opens an image, and the files that the graph names.
Source openFor(const Graph& graph, const Toolkit& toolkit, const OpenRequest& request, Progress& progress,
               const Warn& warn);

/// Opens those that the source does not hold yet. Throws InputError.
void addOtherFiles(Source& source, const Graph& graph, const Toolkit& toolkit, Progress& progress, const Warn& warn,
                   bool allowOutside = false);

} // namespace reticle
