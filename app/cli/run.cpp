#include <fmt/format.h>

#include "app/cli/graph_options.h"
#include "core/atomic_file.h"
#include "core/error.h"
#include "core/export.h"
#include "core/graph_json.h"
#include "core/other_files.h"
#include "core/table_export.h"
#include "core/text.h"
#include "core/units.h"
#include "core/verify.h"
#include "filters/catalog.h"

namespace reticle::cli {
namespace {

std::string withName(std::string pattern, const std::string& input) {
    return replaced(std::move(pattern), "{name}", baseName(input));
}

Source openWithOthers(const Console& console, const OpenRequest& request, const Graph& graph) {
    Source source = console.open(request);
    const Toolkit& toolkit = console.toolkit;
    source.others = openFiles(unopenedFiles(graph, toolkit.catalog, source), toolkit.formats, console.job);
    // The plan would take these for mistakes in the graph.
    for (const auto& [name, file] : source.others)
        if (!file.reader) throw InputError(file.error);
    for (const Message& warning : warningsOf(source.others)) console.warn(warning);
    return source;
}

std::vector<Port> portsUpTo(const Port& last) {
    const std::vector<bool> leads = last.plan.leadingTo(last.index);
    std::vector<Port> ports;
    for (size_t index = 0; index <= last.index; ++index)
        if (leads[index]) ports.emplace_back(last.plan, index);
    return ports;
}

void printTimings(const Console& console, Engine& engine, const Port& last) {
    auto timings = engine.takeTimings();
    console.out << fmt::format("{:16}{:8}{:>12}{:>14}\n", "node", "device", "kernel ms", "transfer ms");
    const std::vector<Port> ports = portsUpTo(last);
    Timing sum;
    for (size_t index = 0; index < ports.size(); ++index) {
        const Step& step = ports[index].step();
        sum.kernelSeconds += timings[step.key].kernelSeconds;
        sum.transferSeconds += timings[step.key].transferSeconds;
        if (index + 1 < ports.size() && ports[index + 1].step().name == step.name) continue;
        console.out << fmt::format("{:15} {:8}{:12.3f}{:14.3f}\n", step.name, engine.device().traits().id,
                                   1000 * sum.kernelSeconds, 1000 * sum.transferSeconds);
        sum = {};
    }
}

void verify(const Console& console, Device& device, Index budget, const Port& last) {
    const auto plain = openReference();
    Engine engine(device, budget), reference(*plain, std::min(budget, plain->traits().memory));
    for (const Port& port : portsUpTo(last)) {
        const Step& step = port.step();
        if (step.inputs.empty()) continue;
        const Box whole = step.image.box();
        const Difference difference = compareWithReference(engine, reference, port, {&whole, 1}, console.job);
        const Tolerance tolerance = step.operation->tolerance();
        const std::string average = fmt::format(", root mean square {:.3g}", difference.rootMeanSquare());
        console.out << fmt::format("{}: largest difference {:.3g}{} (allowed: {:.3g})\n", step.name,
                                   difference.largest(), tolerance.onAverage ? average : "",
                                   difference.allowedBy(tolerance));
        if (!difference.within(tolerance))
            throw DeviceError(TR("app",
                                 "%1 differs from its reference on %2, so nothing was saved. Please report it, and "
                                 "try another --device."),
                              step.name, device.traits().id);
    }
}

} // namespace

void run(const Console& console, const RunOptions& options) {
    const Toolkit& toolkit = console.toolkit;
    const Graph graph = graphFrom(options, toolkit);
    const Index memory = options.memory.empty() ? 0 : parseBytes(options.memory);
    const Source source = openWithOthers(console, options.input, graph);
    if (const auto warning = graph.corrections.overruling(source)) console.warn(*warning);
    const Plan plan(graph, toolkit.catalog, source);
    const Port port(plan, graph.output);

    Export request{withName(options.output, options.input.name), toJson(graph, toolkit.catalog), options.overwrite};
    if (options.movie && isCamera(graph, graph.output, toolkit.catalog) &&
        (options.movie->normal != Axis::Z || options.slab.thickness > 0))
        throw UsageError(
            TR("app", "--axis and --slab are for planes, and %1 is a 3D view. Turn or clip it by its parameters."),
            graph.output);
    const bool wantsPicture = options.movie || options.asDisplayed,
               wantsTable = namesTable(request.path) && !wantsPicture;
    if (makesTable(port.step()) && !wantsTable && !wantsPicture)
        console.warn(
            {TR("app", "%1 gets the labels. For the table of %2, name a .csv file."), request.path, graph.output});
    const Size& size = port.image().size;
    const Scene scene{
        .source = source, .graph = graph, .x = size.x / 2, .y = size.y / 2, .z = size.z / 2, .slab = options.slab};
    if (options.asDisplayed) request.asDisplayed = {Look::of(graph, plan, graph.output), scene.z};
    std::optional<AtomicFile> graphFile;
    if (!options.saveGraph.empty()) {
        const std::filesystem::path path = withName(options.saveGraph, options.input.name);
        if (absolute(path).lexically_normal() == absolute(request.path).lexically_normal())
            throw UsageError(TR("app", "--save-graph and -o both name %1. Give each its own file."), path);
        graphFile.emplace(path, options.overwrite).writeAt(0, request.graph);
    }

    const auto device = toolkit.devices.open(options.device);
    const Index budget = memory > 0 ? memory : device->traits().memory;
    std::unique_ptr<Writer> writer;
    {
        Engine engine(*device, budget);
        if (wantsTable)
            writer = writeTable(engine, port, options.input.name, request, console.job);
        else if (options.movie)
            writer = writeMovie(engine, scene, toolkit.catalog, toolkit.formats, *options.movie, request, console.job);
        else
            writer = writeResult(engine, port, toolkit.formats, request, console.job);
        if (options.timing) printTimings(console, engine, port);
    }
    if (options.verify) verify(console, *device, budget, port);
    writer->finish(console.job);
    for (const Message& warning : writer->warnings) console.warn(warning);
    if (graphFile) graphFile->commit();
}

} // namespace reticle::cli
