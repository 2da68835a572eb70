#include "core/graph/paintings.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/held_levels.h"

namespace reticle {

std::string originOfLabels(const Graph& graph, const Node& node, const Source& source, const Catalog& catalog) {
    Graph before{graph.nodes, node.firstInput()};
    Key key = keyOf(hashOfNodesBefore(before, node, catalog));
    for (const Node& used : before.nodesInUse()) {
        if (const Painting* painting = graph.data.paintingOf(source.id, used.name))
            key = key.with(painting->labels.key());
        if (!catalog[used.filter].takesRegions(used.values)) continue;
        const Parameter* list = catalog[used.filter].withRole(Role::Regions);
        const std::vector<std::string_view> names = split(std::get<std::string>(used.values.at(list->key)), ';');
        for (const Region& region : graph.data.regionsOf(source))
            if (names.empty() ? region.holdsPixels() : std::ranges::count(names, region.name) > 0)
                key = key.with(region.text());
    }
    return fmt::format("{:016x}", key.words[0]);
}

bool isOutdated(const Graph& graph, const Node& node, const Source& source, const Catalog& catalog) {
    const Painting* painting = graph.data.paintingOf(source.id, node.name);
    return painting && !painting->origin.empty() && painting->origin != originOfLabels(graph, node, source, catalog);
}

std::filesystem::path assetsOf(const std::filesystem::path& file) {
    return absolute(file) += ".assets";
}

void storeLabels(Graph& graph, const std::filesystem::path& folder, Storing storing) {
    for (StoredLabels* labels : graph.data.storedLabels()) try {
            if (storing == Storing::All || labels->file.empty()) labels->storeIn(folder);
        } catch (const InputError&) {
            continue;
        }
}

} // namespace reticle
