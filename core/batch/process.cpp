#include "core/batch/process.h"

#include "core/base/error.h"
#include "core/batch/former_result.h"
#include "core/batch/provenance.h"
#include "core/engine/engine_pool.h"
#include "core/export/displayed.h"
#include "core/export/table_export.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/os/result_mark.h"

namespace reticle {

namespace {

std::unique_ptr<Writer> write(const Toolkit& toolkit, const RunSettings& settings, const BatchItem& item,
                              const Source& source, const StepOutput& stepOutput, const EnginePool& engines,
                              const Export& request, Progress& progress, const Warn& warn) {
    const Graph graph = settings.graphInUse();
    if ((namesTable(item.output) || item.output.extension() == storedTableEnding) && !settings.makesPictures())
        return writeTable(engines, stepOutput, request, progress);
    if (makesTable(stepOutput.step()) && !settings.makesPictures())
        warn({TR("core", "%1 gets the labels. For the table of %2, name a .csv file."), item.output, graph.output});

    const Size& size = stepOutput.image().size;
    const Scene scene{
        .source = source, .graph = graph, .x = size.x / 2, .y = size.y / 2, .z = size.z / 2, .slab = settings.slab};
    if (settings.movie) return writeMovie(engines.leader(), scene, toolkit, *settings.movie, request, progress);
    if (settings.asDisplayed) return writeDisplayed(engines.leader(), scene, toolkit, request, progress);
    return writeResult(engines, stepOutput, toolkit.formats, request, progress);
}

} // namespace

void process(const Toolkit& toolkit, const RunSettings& settings, const BatchItem& item, const EnginePool& engines,
             Progress& progress, const Warn& warn, const Inspect& inspect) {
    if (const ListedImage* image = settings.imageOf(item.input); image && image->failure)
        throw InputError(*image->failure);
    const Graph graph = settings.graphInUse();
    const Provenance provenance = Provenance::of(settings, toolkit, item, progress);
    Export request{.path = item.output, .overwrite = item.overwrite};
    const auto warnOfInput = [&](const Message& warning) {
        request.warnings.push_back(warning);
        warn(warning);
    };
    Source source = openFor(graph, toolkit, settings.requestFor(item.input), progress, warnOfInput);
    source.attributes = settings.attributesOf(item.input);
    if (isResultOf(source.reader->header(), graph, toolkit.catalog))
        warnOfInput({TR("core", "%1 is a result of these filters, and goes through them a second time."), item.input});
    requireNothingLost(source, item.output);
    request.graph = jsonForResult(settings.graph, toolkit.catalog, source, item.output);
    const Plan plan(graph, toolkit.catalog, source);
    const StepOutput stepOutput(plan, graph.output);
    std::deque<Engine> fresh;
    for (size_t member = 0; member < engines.size(); ++member)
        fresh.emplace_back(engines[member].device(), engines[member].budget());

    const auto writer = write(toolkit, settings, item, source, stepOutput, EnginePool(fresh), request, progress, warn);
    if (inspect) inspect(item, EnginePool(fresh), stepOutput, progress);
    writer->finish(progress);
    if (const auto result = formerResultAt(item.output)) {
        provenance.putOn(*result);
        if (!namesTable(*result)) markResult(*result, filtersOf(graph));
    }
    std::ranges::for_each(writer->warnings, warn);
}

} // namespace reticle
