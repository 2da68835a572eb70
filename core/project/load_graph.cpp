#include "core/project/load_graph.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/graph/recipes.h"
#include "core/os/staged_path.h"
#include "core/project/project.h"

namespace reticle {

namespace {

std::string graphCarriedBy(const std::filesystem::path& path, const Formats& formats) {
    Progress progress;
    std::string text = formats.open({path}, progress).reader->header().graph;
    if (text.empty()) throw UsageError(TR("core", "This image carries no graph; those that Reticle saves do."));
    return text;
}

std::string graphText(const std::filesystem::path& path, const Formats& formats) {
    if (std::error_code unreadable; is_directory(path, unreadable) && formats.isImage(path))
        return graphCarriedBy(path, formats);
    const std::string text = json::textOfFile(path, limits::graphBytes);
    return text.starts_with("II") || text.starts_with("MM") ? graphCarriedBy(path, formats) : text;
}

} // namespace

Graph loadGraph(const std::filesystem::path& path, const Catalog& catalog, const Formats& formats) {
    if (path.native().starts_with(recipePrefix)) return recipeNamed(path.native().substr(recipePrefix.size()), catalog);
    if (namesProject(path)) return withResultAsOutput(loadProject(path, catalog).scene.graph, catalog);
    try {
        Graph graph = graphFromJson(graphText(path, formats), catalog);
        anchorPaths(graph, catalog, resolved(path).parent_path());
        return graph;
    } catch (const UsageError& error) {
        throw UsageError(TR("core", "Cannot use the graph %1. %2"), path, error.message());
    }
}

} // namespace reticle
