#include "core/batch/process.h"

#include <set>

#include "core/base/error.h"
#include "core/batch/former_result.h"
#include "core/batch/provenance.h"
#include "core/engine/engine_pool.h"
#include "core/export/displayed.h"
#include "core/export/table_export.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/os/result_mark.h"
#include "core/source/decoded_chunks.h"

namespace reticle {

namespace {

std::unique_ptr<Writer> write(const Toolkit& toolkit, const RunSettings& settings, const BatchItem& item,
                              const Source& source, const StepOutput& stepOutput, const EnginePool& engines,
                              const Export& request, bool isAlone, Progress& progress, const Warn& warn) {
    const Graph graph = settings.graphInUse();
    if ((namesTable(item.output) || item.output.extension() == storedTableEnding) && !settings.makesPictures())
        return writeTable(engines, stepOutput, request, progress);
    if (makesTable(stepOutput.step()) && stepOutput.image().content == Content::Labels && !settings.makesPictures() &&
        isAlone)
        warn({TR("core", "%1 gets the labels. For the table of %2, name a .csv file."), item.output, graph.output});

    const Size& size = stepOutput.image().size;
    const Scene scene{
        .source = source, .graph = graph, .x = size.x / 2, .y = size.y / 2, .z = size.z / 2, .slab = settings.slab};
    if (settings.movie) return writeMovie(engines.leader(), scene, toolkit, *settings.movie, request, progress);
    if (settings.asDisplayed) return writeDisplayed(engines.leader(), scene, toolkit, request, progress);
    return writeResult(engines, stepOutput, toolkit.formats, request, progress);
}

/// A result that is computed, and has yet to appear under its name.
struct Unfinished {
    const Order* order;
    Provenance provenance;
    std::unique_ptr<Writer> writer;
};

} // namespace

std::optional<size_t> process(const Toolkit& toolkit, std::span<const Order> orders, const EnginePool& engines,
                              Progress& progress, const Warn& warn, const Inspect& inspect) {
    const RunSettings& first = *orders.front().settings;
    const std::string& input = orders.front().item.input;
    if (const ListedImage* image = first.imageOf(input); image && image->failure) throw InputError(*image->failure);
    std::vector<Unfinished> results;
    for (const Order& order : orders)
        results.push_back({&order, Provenance::of(*order.settings, toolkit, order.item, progress)});

    std::set<std::string> said;
    const Warn warnOnce = [&](const Message& warning) {
        if (said.insert(warning.english()).second) warn(warning);
    };
    std::vector<Message> ofInput;
    const Warn warnOfInput = [&](const Message& warning) {
        if (!said.contains(warning.english())) ofInput.push_back(warning);
        warnOnce(warning);
    };
    Source source = openFor(first.graphInUse(), toolkit, first.requestFor(input), progress, warnOfInput);
    std::deque<Engine> fresh;
    for (size_t member = 0; member < engines.size(); ++member)
        fresh.emplace_back(engines[member].device(), engines[member].budget(),
                           orders.size() == 1 && !first.makesPictures() ? Engine::Use::Once : Engine::Use::Editing);
    source.reader = withDecodedChunks(source.reader, engines.leader().budget() / 4);

    for (size_t index = 0; Unfinished& result : results) {
        const auto stage = progress.part(index++, results.size());
        const auto& [settings, item] = *result.order;
        const Graph graph = settings->graphInUse();
        Progress opening(progress, 0);
        addOtherFiles(source, graph, toolkit, opening, warnOfInput, settings->allowOutside);
        if (isResultOf(source.reader->header(), graph, toolkit.catalog))
            warnOfInput({TR("core", "%1 is a result of these filters, and goes through them a second time."), input});
        requireNothingLost(source, item.output);
        const Export request{item.output, jsonForResult(settings->graph, toolkit.catalog, source, item.output),
                             item.overwrite, ofInput, settings->compress};
        const Plan plan(graph, toolkit.catalog, source);
        const StepOutput stepOutput(plan, graph.output);
        result.writer = write(toolkit, *settings, item, source, stepOutput, EnginePool(fresh), request,
                              orders.size() == 1, progress, warnOnce);
        if (inspect) inspect(item, EnginePool(fresh), stepOutput, progress);
    }

    std::optional<size_t> rows;
    for (const auto& [order, provenance, writer] : results) {
        writer->finish(progress);
        if (const auto result = formerResultAt(order->item.output)) {
            provenance.putOn(*result);
            if (!namesTable(*result)) markResult(*result, filtersOf(order->settings->graphInUse()));
        }
        std::ranges::for_each(writer->warnings, warnOnce);
        if (!rows) rows = writer->rows;
    }
    return rows;
}

} // namespace reticle
