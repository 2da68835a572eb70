#include <fmt/format.h>

#include "app/cli/graph_options.h"
#include "core/atomic_file.h"
#include "core/error.h"
#include "core/export.h"
#include "core/graph_json.h"
#include "core/units.h"
#include "core/verify.h"
#include "filters/catalog.h"

namespace reticle::cli {
namespace {

std::string withName(std::string pattern, const std::string& input) {
    constexpr std::string_view mark = "{name}";
    const std::string name = baseName(input);
    for (size_t at = pattern.find(mark); at != std::string::npos; at = pattern.find(mark, at + name.size()))
        pattern.replace(at, mark.size(), name);
    return pattern;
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
    for (const Port& port : portsUpTo(last)) {
        const Timing& timing = timings[port.step().key];
        console.out << fmt::format("{:15} {:8}{:12.3f}{:14.3f}\n", port.step().name, engine.device().traits().id,
                                   1000 * timing.kernelSeconds, 1000 * timing.transferSeconds);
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
    const Source source = console.open(options.input);
    if (const auto warning = graph.corrections.overruling(source)) console.warn(*warning);
    const Plan plan(graph, toolkit.catalog, source);
    const Port port(plan, graph.output);

    Export request{withName(options.output, options.input.name), toJson(graph, toolkit.catalog), options.overwrite};
    if (options.movie && isCamera(graph, graph.output, toolkit.catalog) &&
        (options.movie->normal != Axis::Z || options.slab.thickness > 0))
        throw UsageError(
            TR("app", "--axis and --slab are for planes, and %1 is a 3D view. Turn or clip it by its parameters."),
            graph.output);
    const Size& size = port.image().size;
    const Scene scene{
        .source = source, .graph = graph, .x = size.x / 2, .y = size.y / 2, .z = size.z / 2, .slab = options.slab};
    if (options.asDisplayed) request.asDisplayed = {graph.displayOf(graph.output), scene.z};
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
        writer = options.movie
                     ? writeMovie(engine, scene, toolkit.catalog, toolkit.formats, *options.movie, request, console.job)
                     : writeResult(engine, port, toolkit.formats, request, console.job);
        if (options.timing) printTimings(console, engine, port);
    }
    if (options.verify) verify(console, *device, budget, port);
    writer->finish(console.job);
    for (const Message& warning : writer->warnings) console.warn(warning);
    if (graphFile) graphFile->commit();
}

} // namespace reticle::cli
