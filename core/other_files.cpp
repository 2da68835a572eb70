#include "core/other_files.h"

#include "core/error.h"
#include "core/text.h"

namespace reticle {

FileName fileOf(const Node& node, const Filter& filter, const std::string& opened) {
    const auto textOf = [&](Role role) { return std::get<std::string>(node.values.at(filter.keyOf(role))); };
    // A folder that is one image may be named with a slash at its end.
    const std::filesystem::path parent = (std::filesystem::path(opened) / "..").lexically_normal() / ".";
    const std::string folder = parent.parent_path().string();
    return {replaced(replaced(textOf(Role::File), "{folder}", folder), "{name}", baseName(opened)),
            textOf(Role::Series)};
}

std::vector<FileName> unopenedFiles(const Graph& graph, const Catalog& catalog, const Source& source) {
    std::vector<FileName> names;
    for (const Node& node : graph.nodes) {
        if (!node.inputs.empty() || node.bypassed) continue;
        const FileName name = fileOf(node, catalog[node.filter], source.name);
        if (!name.path.empty() && !source.others.contains(name) && std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

OtherFiles openFiles(const std::vector<FileName>& names, const Formats& formats, Job& job) {
    OtherFiles files;
    for (const FileName& name : names) {
        try {
            const Source source = formats.open({name.path, name.series}, job);
            files[name] = {source.identity, source.reader};
        } catch (const Error& error) {
            job.check();
            files[name] = {.error = error.message()};
        }
    }
    return files;
}

std::vector<Message> warningsOf(const Source& source, const OpenRequest& request) {
    const Header& header = source.reader->header();
    std::vector<Message> warnings;
    if (header.series.offersChoice() && request.series.empty())
        warnings.emplace_back(TR("core", "%1 holds %2 series, and number %3 was opened. Choose with --series: %4."),
                              request.name, header.series.all.size(), header.series.chosen, header.series.text());
    std::ranges::copy(header.warnings, std::back_inserter(warnings));
    return warnings;
}

std::vector<Message> warningsOf(const OtherFiles& files) {
    std::vector<Message> warnings;
    for (const auto& [name, file] : files) {
        if (!file.reader) continue;
        const Header& header = file.reader->header();
        std::ranges::copy(header.warnings, std::back_inserter(warnings));
        if (header.series.offersChoice() && name.series.empty())
            warnings.emplace_back(TR("core", "%1 holds %2 series, and number %3 was opened. Choose with series: %4."),
                                  name.path, header.series.all.size(), header.series.chosen, header.series.text());
    }
    return warnings;
}

std::string anchored(const std::string& path, const std::filesystem::path& folder) {
    return path.empty() || path.starts_with("{folder}") || path.starts_with("sample:")
               ? path
               : absolute(folder / path).string();
}

void anchorPaths(Graph& graph, const Catalog& catalog, const std::filesystem::path& folder) {
    for (Node& node : graph.nodes)
        if (const Parameter* parameter = catalog[node.filter].withRole(Role::File))
            node.values[parameter->key] = anchored(std::get<std::string>(node.values[parameter->key]), folder);
}

} // namespace reticle
