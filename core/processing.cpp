#include "core/processing.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/former_result.h"
#include "core/graph_json.h"
#include "core/graph_result.h"
#include "core/graph_settings.h"
#include "core/other_files.h"
#include "core/result_mark.h"
#include "core/stamp.h"
#include "core/table_export.h"

namespace reticle {
namespace {

void addOptions(const RawFormat& raw, std::vector<std::string>& options) {
    const auto add = [&](const char* option, const auto& value) {
        options.insert(options.end(), {option, fmt::format("{}", value)});
    };
    add("--raw", fmt::format("{}x{}{}", raw.width, raw.height, raw.planes > 0 ? fmt::format("x{}", raw.planes) : ""));
    add("--raw-type", RawFormat::typeNames[raw.type]);
    if (raw.channels > 1) add("--raw-channels", raw.channels);
    if (raw.offset > 0) add("--raw-offset", raw.offset);
    if (raw.isYuv()) add("--raw-matrix", RawFormat::matrixNames[size_t(raw.matrix)]);
    if (raw.bigEndian) options.emplace_back("--raw-big-endian");
    if (raw.planar) options.emplace_back("--raw-planar");
}

std::unique_ptr<Writer> write(const Toolkit& toolkit, const Processing& processing, const Order& order,
                              const Source& source, const Port& port, const Team& team, Export request, Job& job,
                              const Warn& warn) {
    const Graph& graph = processing.graph;
    if (namesTable(order.output) && !processing.makesPictures())
        return writeTable(team, port, order.input, request, job);
    if (makesTable(port.step()) && !processing.makesPictures())
        warn({TR("core", "%1 gets the labels. For the table of %2, name a .csv file."), order.output, graph.output});

    const Size& size = port.image().size;
    const Scene scene{
        .source = source, .graph = graph, .x = size.x / 2, .y = size.y / 2, .z = size.z / 2, .slab = processing.slab};
    if (processing.movie)
        return writeMovie(team.leader(), scene, toolkit.catalog, toolkit.formats, *processing.movie, request, job);
    if (processing.asDisplayed) request.asDisplayed = {Look::of(graph, port.plan, graph.output), scene.z};
    return writeResult(team, port, toolkit.formats, request, job);
}

} // namespace

std::string Processing::placeOf(const std::string& input) const {
    return input.starts_with("sample:") ? input : (folder / input).string();
}

OpenRequest Processing::requestFor(const std::string& input) const {
    return {.name = placeOf(input), .series = series, .raw = raw, .allowOutside = allowOutside};
}

std::vector<std::string> Processing::options(const Catalog& catalog) const {
    const bool usesRegions = std::ranges::any_of(
        graph.nodesInUse(), [&](const Node& node) { return catalog[node.filter].withRole(Role::Regions) != nullptr; });
    // Only the JSON holds those, the display's settings, and the corrections of single images.
    std::vector<std::string> words =
        makesPictures() || usesRegions || !graph.ownCorrections.empty()
            ? std::vector<std::string>{"-g", nlohmann::ordered_json::parse(toJson(graph, catalog)).dump()}
            : optionsFor(graph, catalog);
    if (asDisplayed) words.emplace_back("--as-displayed");
    if (!series.empty()) words.push_back("--series=" + series);
    if (allowOutside) words.emplace_back("--allow-outside");
    if (raw) addOptions(*raw, words);
    return words;
}

Source openFor(const Graph& graph, const Toolkit& toolkit, const OpenRequest& request, Job& job, const Warn& warn) {
    // Opening is no known part of the work.
    Job opening(job, 0);
    Source source = toolkit.formats.open(request, opening);
    std::ranges::for_each(warningsOf(source, request, graph.correctionsOf(source)), warn);
    addOtherFiles(source, graph, toolkit, opening, warn, request.allowOutside);
    return source;
}

void addOtherFiles(Source& source, const Graph& graph, const Toolkit& toolkit, Job& job, const Warn& warn,
                   bool allowOutside) {
    OtherFiles files = openFiles(unopenedFiles(graph, toolkit.catalog, source), toolkit.formats, job, allowOutside);
    // The plan would take these for mistakes in the graph.
    for (const auto& [name, file] : files)
        if (!file.reader) throw InputError(file.error);
    std::ranges::for_each(warningsOf(files), warn);
    source.others.merge(files);
    if (const auto warning = graph.correctionsOf(source).overruling(source)) warn(*warning);
}

void process(const Toolkit& toolkit, const Processing& processing, const Order& order, const Team& team, Job& job,
             const Warn& warn, const Inspect& inspect) {
    const Graph& graph = processing.graph;
    const Stamp stamp = Stamp::of(processing, toolkit, order, job);
    Export request{.path = order.output, .overwrite = order.overwrite};
    const auto warnOfInput = [&](const Message& warning) {
        request.warnings.push_back(warning);
        warn(warning);
    };
    const Source source = openFor(graph, toolkit, processing.requestFor(order.input), job, warnOfInput);
    if (isResultOf(source.reader->header(), graph, toolkit.catalog))
        warnOfInput({TR("core", "%1 is a result of these filters, and goes through them a second time."), order.input});
    requireNothingLost(source, order.output);
    request.graph = jsonForResult(graph, toolkit.catalog, source, order.output);
    const Plan plan(graph, toolkit.catalog, source);
    const Port port(plan, graph.output);
    std::deque<Engine> engines;
    for (size_t member = 0; member < team.size(); ++member)
        engines.emplace_back(team[member].device(), team[member].budget());

    const auto writer = write(toolkit, processing, order, source, port, Team(engines), request, job, warn);
    if (inspect) inspect(order, Team(engines), port, job);
    writer->finish(job);
    if (const auto result = formerResultAt(order.output)) {
        stamp.putOn(*result);
        if (!namesTable(*result)) markResult(*result, filtersOf(graph));
    }
    std::ranges::for_each(writer->warnings, warn);
}

} // namespace reticle
