#include "core/graph/other_files.h"

#include "core/base/error.h"
#include "core/graph/partner_files.h"
#include "core/os/staged_path.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

bool isPath(const std::string& name) {
    return !name.empty() && !name.starts_with("{folder}") && !name.starts_with("sample:");
}

using PathChange = std::function<std::string(const std::string&)>;

void changePaths(Graph& graph, const Catalog& catalog, const PathChange& ofNode, const PathChange& ofImage) {
    for (Node& node : graph.nodes)
        if (const Parameter* parameter = catalog[node.filter].withRole(Role::File)) {
            node.values[parameter->key] = ofNode(std::get<std::string>(node.values[parameter->key]));
        }
    if (auto& experiment = graph.data.experiment) {
        experiment->place = ofNode(experiment->place);
        experiment->listing.sheet = ofNode(experiment->listing.sheet);
    }
    for (StoredLabels* labels : graph.data.storedLabels()) labels->file = ofNode(labels->file);
    graph.data.changeIds([&](const ImageId& id) {
        return ImageId{isPath(id.path) ? ofImage(id.path) : id.path, id.series, id.nameFilter};
    });
}

} // namespace

FileName fileOf(const Node& node, const Filter& filter, const std::string& opened) {
    const auto textOf = [&](Role role) { return std::get<std::string>(node.values.at(filter.keyOf(role))); };
    if (!filter.inputs.empty())
        return {.path = partnerOf(textOf(Role::File), opened),
                .asRegions = !filter.readsModel,
                .asModel = filter.readsModel};
    return {partnerOf(textOf(Role::File), opened), textOf(Role::Series),
            std::get<bool>(node.values.at(filter.keyOf(Role::AsLabels)))};
}

bool followsImage(Graph graph, const std::string& node, const Catalog& catalog) {
    graph.output = node;
    const auto follows = [&](const Node& used) {
        if (!used.inputs.empty())
            return std::ranges::any_of(used.inputs,
                                       [&](const auto& input) { return graph.behindBypass(input) == sourceName; });
        const Filter& filter = catalog[used.filter];
        const FileName file = fileOf(used, filter, "/a/a");
        return lacksPartner(file.path) || file != fileOf(used, filter, "/b/b");
    };
    return graph.behindBypass(node) == sourceName || std::ranges::any_of(graph.nodesInUse(), follows);
}

std::vector<std::string> filesNamedBy(const Graph& graph, const Catalog& catalog) {
    std::vector<std::string> paths;
    for (const Node& node : graph.nodesInUse())
        if (const Parameter* parameter = catalog[node.filter].withRole(Role::File))
            if (const auto& path = std::get<std::string>(node.values.at(parameter->key)); !path.empty())
                paths.push_back(path);
    if (graph.data.experiment && !graph.data.experiment->listing.sheet.empty())
        paths.push_back(graph.data.experiment->listing.sheet);
    return paths;
}

std::vector<FileName> unopenedFiles(const Graph& graph, const Catalog& catalog, const Source& source) {
    std::vector<FileName> names;
    for (const Node& node : graph.nodes) {
        if (node.bypassed || !catalog[node.filter].withRole(Role::File)) continue;
        const FileName name = fileOf(node, catalog[node.filter], source.name);
        if (!name.path.empty() && !source.others.contains(name) && std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

OtherFiles openFiles(const std::vector<FileName>& names, const Formats& formats, Progress& progress,
                     bool allowOutside) {
    OtherFiles files;
    for (const FileName& name : names) {
        try {
            if (lacksPartner(name.path))
                throw InputError(TR("core", "The image has no partner: its name does not fit %1."),
                                 fs::path(name.path).filename());
            const Source source = formats.open({.name = name.path,
                                                .series = name.series,
                                                .allowOutside = allowOutside,
                                                .asLabels = name.asLabels,
                                                .asRegions = name.asRegions,
                                                .asModel = name.asModel},
                                               progress);
            files[name] = {source.identity, source.reader};
        } catch (const Error& error) {
            progress.check();
            files[name] = {.error = error.message(),
                           .readsOutside = dynamic_cast<const ReadsOutside*>(&error) != nullptr};
        }
    }
    return files;
}

std::vector<Message> warningsOf(const Source& source, const OpenRequest& request, const MetadataOverrides& overrides) {
    const Header& header = source.reader->header();
    std::vector<Message> warnings;
    if (header.series.offersChoice() && request.series.empty())
        warnings.emplace_back(TR("core", "%1 holds %2 series, and number %3 was opened. Choose[[ with --series]]: %4."),
                              request.name, header.series.all.size(), header.series.chosen, header.series.text());
    std::ranges::copy(header.warnings, std::back_inserter(warnings));
    if (const auto& offered = header.offered; offered && !overrides.spacing[0])
        warnings.emplace_back(
            TR("core",
               "%1 states a pixel size of %2 %3, which is more likely a printer's, and is not applied.[[ If it is the "
               "specimen's, add --set input.spacing_x=%2%3 --set input.spacing_y=%4%3.]]"),
            request.name, offered->proportions()[0], offered->unit, offered->proportions()[1]);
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
    return isPath(path) ? absolute(folder / path).string() : path;
}

void anchorPaths(Graph& graph, const Catalog& catalog, const fs::path& folder) {
    // The folder is resolved, so a path that begins with .. can be tidied.
    const fs::path start = resolved(folder.empty() ? "." : folder);
    changePaths(
        graph, catalog,
        [&](const std::string& path) { return isPath(path) ? (start / path).lexically_normal().string() : path; },
        [&](const std::string& path) { return resolved(start / path).string(); });
}

std::string relativeTo(const std::string& path, const fs::path& folder) {
    if (!isPath(path)) return path;
    // The file's own name stays, even if it is a link.
    const fs::path whole = fs::absolute(path);
    return (resolved(whole.parent_path()) / whole.filename()).lexically_proximate(folder);
}

void relativisePaths(Graph& graph, const Catalog& catalog, const fs::path& folder) {
    const auto change = [&](const std::string& path) { return relativeTo(path, folder); };
    changePaths(graph, catalog, change, change);
}

void requireNothingLost(const Source& source, const fs::path& output) {
    const auto check = [&](const std::string& name, const Header& header) {
        const auto isOutput = [&](const std::string& file) {
            std::error_code missing;
            return fs::equivalent(file, output, missing);
        };
        if (std::ranges::any_of(header.namedFiles, isOutput) ||
            (isOutput(name) && (header.series.offersChoice() || header.spansFiles || header.partial)))
            throw OutputError(TR("core",
                                 "Cannot write %1: it holds more than this image, or other files depend on it, and "
                                 "that would be lost. Choose another name."),
                              output);
    };
    check(source.name, source.reader->header());
    for (const auto& [name, file] : source.others)
        if (file.reader) check(name.path, file.reader->header());
}

Source openFor(const Graph& graph, const Toolkit& toolkit, const OpenRequest& request, Progress& progress,
               const Warn& warn) {
    // Opening has no share of the reported progress.
    Progress opening(progress, 0);
    Source source = toolkit.formats.open(request, opening);
    std::ranges::for_each(warningsOf(source, request, graph.data.overridesOf(source)), warn);
    addOtherFiles(source, graph, toolkit, opening, warn, request.allowOutside);
    return source;
}

void addOtherFiles(Source& source, const Graph& graph, const Toolkit& toolkit, Progress& progress, const Warn& warn,
                   bool allowOutside) {
    OtherFiles files =
        openFiles(unopenedFiles(graph, toolkit.catalog, source), toolkit.formats, progress, allowOutside);
    // Thrown here, since the plan would report an unreadable file as a mistake in the graph.
    for (const auto& [name, file] : files)
        if (!file.reader) throw InputError(file.error);
    std::ranges::for_each(warningsOf(files), warn);
    source.others.merge(files);
    if (const auto warning = graph.data.overridesOf(source).overruling(source)) warn(*warning);
}

} // namespace reticle
