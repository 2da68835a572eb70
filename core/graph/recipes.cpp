#include "core/graph/recipes.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/graph_json.h"

namespace reticle {

Graph recipeNamed(std::string_view name, const Catalog& catalog) {
    static const std::map<std::string_view, std::string_view> recipes{
#include "generated/recipes.inc"
    };
    if (const auto found = recipes.find(name); found != recipes.end()) return graphFromJson(found->second, catalog);
    std::vector<std::string> names;
    for (const auto& [known, json] : recipes) names.emplace_back(known);
    throw UsageError(TR("core", "There is no recipe “%1”. %2"), name, suggestion(name, names));
}

} // namespace reticle
