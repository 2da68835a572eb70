#include "core/graph/graph_settings.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/other_files.h"

namespace reticle {

void assign(Graph& graph, const std::string& node, const Catalog& catalog, Settings settings) {
    if (node == sourceName) {
        for (const auto& [key, text] : settings) graph.data.overrides.set(key, text);
        return;
    }
    const Filter& filter = catalog[graph[node].filter];
    try {
        for (size_t port = 0; port < filter.inputs.size(); ++port) {
            const auto wire = std::ranges::find(settings, filter.inputs[port].key, &Settings::value_type::first);
            if (wire == settings.end()) continue;
            graph.connect(std::string(trimmed(wire->second)), node, port);
            settings.erase(wire);
        }
        if (const Parameter* file = filter.withRole(Role::File))
            for (auto& [key, text] : settings)
                if (key == file->key) text = anchored(std::string(trimmed(text)), {});
        for (const auto& [key, text] : settings) graph[node].stopHolding(key);
        filter.set(graph[node].values, std::move(settings));
    } catch (const UsageError& error) {
        throw UsageError(TR("core", "%1: %2"), node, error.message());
    }
}

std::vector<std::string> optionsFor(const Graph& graph, const Catalog& catalog) {
    std::vector<std::string> options;
    // The command line names and wires nodes itself, so that is replayed here to see which options are needed.
    Graph replay;
    std::map<std::string, std::string> names{{sourceName, sourceName}};
    for (const Node& node : graph.nodesInUse()) {
        const Filter& filter = catalog[node.filter];
        const std::string name = names[node.name] = replay.output = replay.branch(filter, replay.output);
        Settings settings;
        for (size_t port = 0; port < node.inputs.size(); ++port)
            if (const std::string& input = names.at(graph.behindBypass(node.inputs[port]));
                port >= replay[name].inputs.size() || input != replay[name].inputs[port])
                settings.emplace_back(filter.inputs[port].key, input);
        for (const Parameter& row : filter.parametersFor(node.values))
            if (const Value& value = node.values.at(row.key); value != row.initial)
                settings.emplace_back(row.key, row.format(value));

        const size_t appended = options.size() + 1;
        options.insert(options.end(), {"-f", filter.name});
        for (const auto& [key, text] : settings) {
            // Commas part the settings of -f, and a kernel's sliders must follow its code.
            if (text.find(',') != std::string::npos || filter.carriesCode())
                options.insert(options.end(), {"--set", fmt::format("{}.{}={}", name, key, text)});
            else
                options[appended] += fmt::format("{}{}={}", options[appended] == filter.name ? ':' : ',', key, text);
        }
    }
    for (const auto& [key, text] : graph.data.overrides.entries())
        options.insert(options.end(), {"--set", fmt::format("{}.{}={}", sourceName, key, text)});
    return options;
}

} // namespace reticle
