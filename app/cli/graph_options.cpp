#include "app/cli/graph_options.h"

#include <set>

#include "core/error.h"
#include "core/graph_json.h"
#include "core/text.h"

namespace reticle::cli {
namespace {

void assign(Node& node, const Filter& filter, std::string_view key, std::string_view value) {
    const Parameter& parameter = filter.parameter(trimmed(key));
    try {
        node.values[parameter.key] = parameter.parse(value);
    } catch (const UsageError& error) {
        throw UsageError(TR("core", "%1: %2"), node.name, error.message());
    }
}

void append(Graph& graph, std::string_view text, const Catalog& catalog) {
    const size_t colon = std::min(text.find(':'), text.size());
    const Filter& filter = catalog[trimmed(text.substr(0, colon))];
    graph.output = graph.branch(filter, graph.output);
    std::set<std::string_view> keys;
    for (const std::string_view pair : split(text.substr(std::min(colon + 1, text.size())), ',')) {
        const size_t equals = pair.find('=');
        if (equals == std::string_view::npos)
            throw UsageError(TR("app",
                                "-f %1: “%2” is no KEY=VALUE. Commas part the parameters, so write numbers with a "
                                "decimal point."),
                             text, pair);
        const std::string_view key = trimmed(pair.substr(0, equals));
        if (!keys.insert(key).second) throw UsageError(TR("app", "-f %1: %2 is given twice. Remove one."), text, key);
        assign(graph[graph.output], filter, key, pair.substr(equals + 1));
    }
}

void set(Graph& graph, std::string_view text, const Catalog& catalog) {
    const size_t equals = text.rfind('='), dot = text.rfind('.', equals);
    if (equals == std::string_view::npos || dot == std::string_view::npos)
        throw UsageError(TR("app", "--set cannot be “%1”. It takes NODE.KEY=VALUE, such as median.radius=2."), text);
    const std::string_view name = trimmed(text.substr(0, dot)), key = text.substr(dot + 1, equals - dot - 1);
    if (name == sourceName)
        graph.corrections.set(trimmed(key), text.substr(equals + 1));
    else
        assign(graph[name], catalog[graph[name].filter], key, text.substr(equals + 1));
}

} // namespace

Graph graphFrom(const RunOptions& options, const Toolkit& toolkit) {
    Graph graph = options.graph.empty() ? Graph{} : loadGraph(options.graph, toolkit.catalog, toolkit.formats);
    for (const std::string& text : options.filters) append(graph, text, toolkit.catalog);
    for (const std::string& text : options.settings) set(graph, text, toolkit.catalog);
    return graph;
}

} // namespace reticle::cli
