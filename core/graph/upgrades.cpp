#include "core/graph/upgrades.h"

namespace reticle {
namespace {

using json::Json;

/// Version 2 adds "images", with the metadata overrides and regions of single images, and "layers". The overrides in
/// "input" and the regions in "regions" are shared, as all were before.
void graphTo2(Json& graph) {
    if (graph.contains("images")) json::refuse(graph, "version");
}

/// In version 1 the graph's output is also the node in view.
void projectTo2(Json& project) {
    const auto noteShown = [](Json& owner) {
        const Json::json_pointer output("/view/graph/output");
        if (owner.is_object() && owner.contains(output)) owner["view"]["shown"] = Json(owner[output]);
    };
    noteShown(project);
    if (const Json::json_pointer panels("/figure/panels"); project.contains(panels))
        for (Json& panel : project[panels]) noteShown(panel);
}

} // namespace

const json::FileFormat& graphFormat() {
    static const json::FileFormat format{"reticle-graph", {graphTo2}};
    return format;
}

const json::FileFormat& projectFormat() {
    static const json::FileFormat format{"reticle-project", {projectTo2}};
    return format;
}

} // namespace reticle
