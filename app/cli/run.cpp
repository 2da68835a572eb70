#include <fstream>
#include <set>
#include <sstream>

#include "app/cli/graph_options.h"
#include "app/cli/inspection.h"
#include "app/cli/progress_line.h"
#include "core/base/units.h"
#include "core/batch/batch_run.h"
#include "core/batch/found_levels.h"
#include "core/batch/training.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/graph/graph_json.h"
#include "core/graph/other_files.h"
#include "core/os/atomic_file.h"

namespace reticle::cli {
namespace {

using enum Outcome::State;

FurtherOutput furtherOutput(const std::string& text, bool asDisplayed) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos || equals + 1 == text.size())
        throw UsageError(TR("app", "%1 cannot be “%2”. It takes NODE=FILE, such as label=labels/{name}.tif."),
                         asDisplayed ? "--overlay" : "--also", text);
    return {text.substr(0, equals), text.substr(equals + 1), asDisplayed};
}

Batch batchFrom(const RunOptions& options, const Toolkit& toolkit) {
    const Graph graph = graphFrom(options, toolkit);
    if (options.movie && isCamera(graph, graph.output, toolkit.catalog) &&
        (options.movie->normal != Axis::Z || options.slab.thickness > 0))
        throw UsageError(
            TR("app", "--axis and --slab are for planes, and %1 is a 3D view. Turn or clip it by its parameters."),
            graph.output);
    ImageListing listing = options.listing;
    listing.allSeries = options.opening.series == "all";
    Batch batch{{graph,
                 listing.allSeries ? "" : options.opening.series,
                 options.opening.raw,
                 options.asDisplayed,
                 options.movie,
                 options.slab,
                 {},
                 options.opening.allowOutside,
                 options.compress},
                options.inputs,
                options.output,
                options.overwrite,
                options.resume,
                options.inputs.size() == 1 && !options.resume};
    batch.listing = listing;
    for (const std::string& text : options.also) batch.further.push_back(furtherOutput(text, false));
    for (const std::string& text : options.overlays) batch.further.push_back(furtherOutput(text, true));
    return batch;
}

/// A graph that came from someone else could slip one of the user's files into a result.
void introduceGraph(const Console& console, const RunOptions& options, const Graph& graph) {
    if (options.graph.empty()) return;
    for (const std::string& path : filesNamedBy(graph, console.toolkit.catalog))
        console.err << "The graph also reads " << printable(path) << '\n';
    if (const auto warning = overridesLeftBehind(graph); warning && graph.data.overrides == MetadataOverrides())
        console.warn(*warning);
}

/// The files of --save-graph. The first is begun at once, so that a place which cannot be written shows before the
/// work.
class GraphFiles {
public:
    GraphFiles(const RunOptions& options, const Batch& batch, const Catalog& catalog)
        : graph_(batch.settings.graph), catalog_(catalog), overwrite_(options.overwrite) {
        if (options.saveGraph.empty()) return;
        const std::vector<Batch> outputs = batch.byOutput();
        for (const std::string& input : batch.inputs) {
            const std::filesystem::path path = batch.filled(options.saveGraph, input);
            if (std::ranges::any_of(
                    outputs, [&](const Batch& each) { return resolved(path) == resolved(each.outputOf(input)); }))
                throw UsageError(TR("app", "--save-graph and -o both name %1. Give each its own file."), path);
            if (std::error_code unreadable; overwrite_ || !exists(path, unreadable))
                paths_.insert(path);
            else if (!options.resume || !holdsThisGraph(path))
                StagedPath(path).fail(EEXIST);
        }
        if (paths_.empty()) return;
        const std::filesystem::path first = paths_.extract(paths_.begin()).value();
        first_.emplace(first, overwrite_).writeAt(0, toJson(graph_, catalog_, first));
    }

    void commit() {
        if (first_) first_->commit();
        for (const std::filesystem::path& path : paths_) saveGraph(graph_, catalog_, path, overwrite_);
    }

private:
    bool holdsThisGraph(const std::filesystem::path& path) const {
        std::ifstream file(path, std::ios::binary);
        const std::string json = toJson(graph_, catalog_, path);
        return std::equal(json.begin(), json.end(), std::istreambuf_iterator<char>(file),
                          std::istreambuf_iterator<char>());
    }

    const Graph& graph_;
    const Catalog& catalog_;
    bool overwrite_;
    std::set<std::filesystem::path> paths_;
    std::optional<AtomicFile> first_;
};

void report(const Console& console, const Batch& batch, size_t input, const Outcome& outcome) {
    const auto about = [&](const Message& message) {
        return batch.inputs.size() > 1 ? naming(batch.inputs[input], message) : message;
    };
    for (const Message& warning : outcome.warnings) console.warn(about(warning));
    if (outcome.state == Failed) console.err << printable(about(outcome.failure).english()) << '\n';
}

void summarise(const Console& console, const BatchRun& run) {
    const size_t all = run.outcomes().size(), finished = run.count(Done) + run.count(Kept);
    if (all == 1) return;
    console.err << finished << " of " << all << " inputs are finished";
    if (run.count(Kept) > 0) console.err << ", " << run.count(Kept) << " of them before this run";
    if (run.count(Failed) > 0) console.err << "; " << run.count(Failed) << " failed";
    console.err << (finished > 0 && finished < all ? ". --resume does the rest.\n" : ".\n");
}

Inspect inspectionFor(const Console& console, const RunOptions& options, ProgressLine& line) {
    if (!options.timing && !options.verify) return {};
    return [&](const BatchItem& item, const EnginePool& engines, const StepOutput& stepOutput, Progress& progress) {
        std::ostringstream text;
        const auto print = [&] { line.aside([&] { console.out << text.str() << std::flush; }); };
        if (options.inputs.size() > 1 || options.opening.series == "all") text << printable(item.input) << '\n';
        for (size_t member = 0; member < engines.size(); ++member) {
            if (options.timing) printTimings(text, engines[member], stepOutput);
            engines[member].cache().trimTo(0);
        }
        try {
            if (options.verify)
                verify(text, engines.leader().device(), engines.leader().budget(), stepOutput, progress);
        } catch (const DeviceError&) {
            print();
            throw;
        }
        print();
    };
}

} // namespace

void trainClassifier(const Console& console, const RunOptions& options) {
    const Toolkit& toolkit = console.toolkit;
    const Batch batch = batchFrom(options, toolkit);
    introduceGraph(console, options, batch.settings.graph);
    if (!options.output.ends_with(classifierEnding))
        throw UsageError(TR("app", "The name of a classifier must end in %1."), classifierEnding);
    DevicePool devicePool(toolkit.devices, options.device, options.memory.empty() ? 0 : parseBytes(options.memory));
    const Classifier classifier =
        train(batch.inputs.empty() ? paintedImages(batch.settings.graph) : batch, toolkit,
              devicePool.engines().leader(), console.progress, [&](const Message& warning) { console.warn(warning); });
    save(classifier, options.output, options.overwrite);
}

int run(const Console& console, const RunOptions& options) {
    const Toolkit& toolkit = console.toolkit;
    Batch batch = batchFrom(options, toolkit);
    const Index memory = options.memory.empty() ? 0 : parseBytes(options.memory);
    deviceIds(options.device);
    introduceGraph(console, options, batch.settings.graph);
    for (const Message& note : batch.list(toolkit, console.progress)) console.err << printable(note.english()) << '\n';
    if (options.holdLevels) {
        Progress aside(console.progress, 0);
        holdLevels(batch.settings.graph, findLevels(toolkit, batch, options.device, memory, aside), toolkit.catalog);
    }
    GraphFiles graphFiles(options, batch, toolkit.catalog);

    std::optional<ProgressLine> line(std::in_place, console, batch.inputs.size(), options.progress);
    BatchRun run(
        toolkit, batch, console.progress,
        [&](size_t input, const Outcome& outcome) {
            if (outcome.state == Waiting || outcome.state == Running) return;
            line->countInput();
            if (outcome.state == Failed || !outcome.warnings.empty())
                line->aside([&] { report(console, batch, input, outcome); });
        },
        options.device, memory);
    const auto runOn = [&](const std::string& device) {
        run.run(device, memory, console.progress, inspectionFor(console, options, *line));
    };
    try {
        // There is no fallback to the CPU if the user names a device or verifies one.
        if (options.device != "auto" || options.verify)
            runOn(options.device);
        else
            fallingBackToCpu(
                options.device, [&](const Message& warning) { line->aside([&] { console.warn(warning); }); }, runOn);
    } catch (const Error&) {
        line.reset();
        summarise(console, run);
        throw;
    }
    line.reset();
    summarise(console, run);
    if (run.count(Failed) < batch.inputs.size()) graphFiles.commit();
    if (run.count(Failed) == 0) return 0;
    return std::ranges::all_of(run.outcomes(), &Outcome::misused) ? misused : failed;
}

} // namespace reticle::cli
