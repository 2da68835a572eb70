#include "app/cli/graph_options.h"

#include <set>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_settings.h"
#include "core/graph/other_files.h"
#include "core/project/load_graph.h"

namespace reticle::cli {
namespace {

/// Code may also be named as @FILE.
void assignTyped(Graph& graph, const std::string& name, const Catalog& catalog, Settings settings) {
    if (const Node* node = graph.find(name))
        for (const Parameter& row : catalog[node->filter].parameters)
            for (auto& [key, text] : settings)
                if (key == row.key && row.kind == Kind::Code && text.starts_with('@'))
                    text = json::textOfFile(text.substr(1), limits::textBytes);
    assign(graph, name, catalog, std::move(settings));
}

/// The parts between commas. A formula keeps those within its brackets and quotation marks.
std::vector<std::string_view> settingsIn(std::string_view text, const Filter& filter) {
    if (!filter.withRole(Role::Formula)) return split(text, ',');
    std::vector<std::string_view> parts;
    int depth = 0;
    char quote = 0;
    size_t begin = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (quote != 0)
            quote = letter == quote ? '\0' : quote;
        else if (letter == '"' || letter == '\'' || letter == '`')
            quote = letter;
        else if (letter == '(' || letter == ')')
            depth += letter == '(' ? 1 : -1;
        else if (letter == ',' && depth <= 0)
            parts.push_back(trimmed(text.substr(begin, at - begin)));
        if (letter == ',' && quote == 0 && depth <= 0) begin = at + 1;
    }
    parts.push_back(trimmed(text.substr(begin)));
    std::erase(parts, "");
    return parts;
}

void append(Graph& graph, std::string_view text, const Catalog& catalog) {
    const size_t colon = std::min(text.find(':'), text.size());
    const Filter& filter = catalog[trimmed(text.substr(0, colon))];
    graph.output = graph.branch(filter, graph.output);
    std::set<std::string_view> keys;
    Settings settings;
    for (const std::string_view pair : settingsIn(text.substr(std::min(colon + 1, text.size())), filter)) {
        const size_t equals = pair.find('=');
        if (equals == std::string_view::npos)
            throw UsageError(TR("app",
                                "-f %1: “%2” is no KEY=VALUE. Commas part the parameters, so write numbers with a "
                                "decimal point."),
                             text, pair);
        const std::string_view key = trimmed(pair.substr(0, equals));
        if (!keys.insert(key).second) throw UsageError(TR("app", "-f %1: %2 is given twice. Remove one."), text, key);
        settings.emplace_back(key, pair.substr(equals + 1));
    }
    assignTyped(graph, std::string(graph.output), catalog, std::move(settings));
}

void set(Graph& graph, std::string_view text, const Catalog& catalog) {
    const size_t equals = text.find('='), dot = text.rfind('.', equals);
    if (equals == std::string_view::npos || dot == std::string_view::npos)
        throw UsageError(TR("app", "--set cannot be “%1”. It takes NODE.KEY=VALUE, such as median.radius=2."), text);
    const std::string_view name = trimmed(text.substr(0, dot)), key = text.substr(dot + 1, equals - dot - 1);
    assignTyped(graph, std::string(name), catalog, {{std::string(trimmed(key)), std::string(text.substr(equals + 1))}});
}

Graph givenGraph(const std::string& text, const Toolkit& toolkit) {
    if (text.empty()) return {};
    if (!text.starts_with("{\"")) return loadGraph(text, toolkit.catalog, toolkit.formats);
    Graph graph = graphFromJson(text, toolkit.catalog);
    anchorPaths(graph, toolkit.catalog, {});
    return graph;
}

} // namespace

Graph graphFrom(const RunOptions& options, const Toolkit& toolkit) {
    Graph graph = givenGraph(options.graph, toolkit);
    for (const std::string& text : options.filters) append(graph, text, toolkit.catalog);
    for (const std::string& text : options.settings) set(graph, text, toolkit.catalog);
    for (Node& node : graph.nodes) node.trusted = options.allowKernels || !toolkit.catalog[node.filter].carriesCode();
    return graph;
}

} // namespace reticle::cli
