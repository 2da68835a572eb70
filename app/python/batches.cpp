#include "app/python/binding.h"
#include "app/python/orders.h"
#include "core/base/error.h"
#include "core/batch/batch_run.h"
#include "core/batch/found_levels.h"
#include "core/engine/engine_pool.h"
#include "core/engine/schedule.h"
#include "core/graph/graph_json.h"
#include "core/graph/other_files.h"
#include "io/zarr/shared.h"

namespace reticle::python {
namespace {

namespace fs = std::filesystem;

/// The begin and the end along x, y, z, c and t.
using Ranges = std::array<std::pair<Index, Index>, 5>;

Box boxOf(const Ranges& ranges) {
    Box box;
    for (const Axis axis : allAxes) std::tie(box[axis].begin, box[axis].end) = ranges[size_t(axis)];
    return box;
}

std::vector<Ranges> rangesOf(const std::vector<Box>& boxes) {
    std::vector<Ranges> all(boxes.size());
    for (size_t index = 0; index < boxes.size(); ++index)
        for (const Axis axis : allAxes) all[index][size_t(axis)] = {boxes[index][axis].begin, boxes[index][axis].end};
    return all;
}

/// Each a node, a path, and whether it is the picture as displayed.
using Outputs = std::vector<std::tuple<std::string, fs::path, bool>>;

/// A batch with its images listed, and no output yet.
Batch listed(RunSettings settings, const std::vector<fs::path>& inputs, const fs::path& pattern, const fs::path& sheet,
             Warnings& notes) {
    const bool allSeries = settings.series == "all";
    if (allSeries) settings.series.clear();
    Batch batch{.settings = std::move(settings),
                .inputs = {inputs.begin(), inputs.end()},
                .listing = {pattern, sheet, allSeries}};
    interruptibly([&](Progress& progress) { std::ranges::for_each(batch.list(toolkit(), progress), notes.warn()); });
    return batch;
}

Graph withLevelsHeld(const RunSettings& settings, const std::vector<fs::path>& inputs, const fs::path& pattern,
                     const fs::path& sheet, const Hardware& hardware) {
    Warnings notes;
    const Batch batch = listed(settings, inputs, pattern, sheet, notes);
    Graph graph = settings.graph;
    interruptibly([&](Progress& progress) {
        holdLevels(graph, findLevels(toolkit(), batch, hardware.device, hardware.memory, progress), toolkit().catalog);
    });
    return graph;
}

class Files {
public:
    Files(const RunSettings& settings, const std::vector<fs::path>& inputs, const fs::path& pattern,
          const fs::path& sheet, const fs::path& output, const Outputs& further, bool overwrite, bool resume) {
        Batch batch = listed(settings, inputs, pattern, sheet, notes_);
        std::tie(batch.output, batch.overwrite, batch.resume) = std::tuple(output.string(), overwrite, resume);
        for (const auto& [node, path, asDisplayed] : further) batch.further.push_back({node, path, asDisplayed});
        inputs_ = batch.inputs;
        interruptibly([&](Progress& progress) { run_.emplace(toolkit(), batch, progress); });
    }

    py::list notes() const { return texts(notes_); }

    void run(const Hardware& hardware, const std::optional<py::function>& report) {
        interruptibly([&](Progress& progress) { run_.value().run(hardware.device, hardware.memory, progress); },
                      [&](const Progress& progress) {
                          if (report) (*report)(std::min(progress.fraction(), 1.0), progress.secondsLeft());
                      });
    }

    py::list orders() const {
        py::list list;
        for (const auto& [index, orders] : run_.value().orders())
            list.append(py::make_tuple(index, py::bytes(packed(orders, toolkit().catalog))));
        return list;
    }

    void note(size_t input, const std::optional<std::string>& failure, const std::vector<std::string>& warnings) {
        run_.value().note(input, {failure ? Outcome::State::Failed : Outcome::State::Done,
                                  failure.value_or(""),
                                  false,
                                  {warnings.begin(), warnings.end()}});
    }

    void conclude() {
        interruptibly([&](Progress& progress) {
            // Removes the temporary files that killed workers have left.
            std::vector<fs::path> outputs;
            for (const auto& [index, orders] : run_.value().orders())
                for (const Order& order : orders) outputs.push_back(order.item.output);
            StagedPath::removeAbandoned(outputs);
            run_->conclude(progress);
        });
    }

    py::list outcomes() const {
        constexpr std::array stateNames{"waiting", "running", "done", "kept", "failed"};
        py::list list;
        for (const Outcome& outcome : run_.value().outcomes())
            list.append(py::make_tuple(text(inputs_[list.size()]), stateNames[size_t(outcome.state)],
                                       text(outcome.failure.english()), texts(outcome.warnings)));
        return list;
    }

    void close() { run_.reset(); }

private:
    std::vector<std::string> inputs_;
    Warnings notes_;
    std::optional<BatchRun> run_;
};

py::list carryOut(const std::string& bytes, bool allowKernels, const Hardware& hardware) {
    const UnpackedOrders unpacked(bytes, toolkit().catalog, allowKernels);
    Warnings warnings;
    interruptibly([&](Progress& progress) {
        DevicePool devicePool(toolkit().devices, hardware.device, hardware.memory);
        process(toolkit(), unpacked.orders, devicePool.engines(), progress, warnings.warn());
    });
    return texts(warnings);
}

/// Runs a graph on one image, box by box, into a SharedZarr. Data cached for one box is reused for the next.
class Chunks {
public:
    Chunks(const RunSettings& settings, const fs::path& input) : graph_(settings.graph) {
        interruptibly([&](Progress& progress) {
            source_ = openFor(graph_, toolkit(), settings.requestFor(input), progress, warnings_.warn());
            plan_ = Plan(graph_, toolkit().catalog, source_);
        });
        if (std::ranges::any_of(graph_.nodes, [&](const Node& node) {
                return isCamera(graph_, node.name, toolkit().catalog) &&
                       plan_.leadingTo(stepOutput().index)[plan_.indexOf(node.name)];
            }))
            throw UsageError(
                TR("app", "A 3D view is drawn from the whole volume at once, so its chunks cannot be shared out."));
    }

    py::list warnings() { return texts(std::exchange(warnings_, {})); }

    /// For each level, the boxes that make it up.
    std::vector<std::vector<Ranges>> stage(const fs::path& output, bool overwrite, Index bytes) {
        StagedPath::removeAbandoned({&output, 1});
        requireNothingLost(source_, output);
        store_.emplace(WriteRequest{output, stepOutput().image(),
                                    jsonForResult(graph_, toolkit().catalog, source_, output), overwrite});
        std::vector<std::vector<Ranges>> levels{
            rangesOf(partsOf(stepOutput(), stepOutput().image().box(), store_->chunk(), bytes))};
        for (const std::vector<Box>& boxes : store_->reductions(bytes)) levels.push_back(rangesOf(boxes));
        return levels;
    }

    fs::path folder() const { return store_.value().folder(); }
    void finish() {
        interruptibly([&](Progress& progress) { store_.value().finish(progress); });
    }
    void close() { store_.reset(); }

    /// Returns whether the device is a GPU, and whether the box took a pass over a whole volume.
    std::pair<bool, bool> compute(const fs::path& folder, const Ranges& ranges, const Hardware& hardware) {
        const Box box = boxOf(ranges);
        const Size &size = stepOutput().image().size, &source = plan_.steps.front().image.size;
        bool scanned = false;
        interruptibly([&](Progress& progress) {
            if (!devicePool_) devicePool_.emplace(toolkit().devices, hardware.device, hardware.memory);
            const EnginePool engines = devicePool_->engines();
            engines.leader().requireRoom(stepOutput());
            const auto writer = io::chunkWriter(folder, stepOutput().image(), progress);
            // Computing one voxel under tryWithoutFullPass() tells whether a full pass is needed.
            const Box corner{Range::at(box.x.begin), Range::at(box.y.begin), Range::at(box.z.begin),
                             Range::at(box.c.begin), Range::at(box.t.begin)};
            engines.leader().device().attach();
            scanned = box.size().spatial() != size.spatial() &&
                      !engines.leader().tryWithoutFullPass(source.x * source.y * source.z - 1, [&] {
                          engines.leader().pull(stepOutput(), corner, progress);
                      });
            writeBox(engines, stepOutput(), box, *writer, progress);
            if (const auto warning = engines.leader().warning(stepOutput())) warnings_.push_back(*warning);
        });
        return {!devicePool_->engines().leader().device().traits().usesHostMemory, scanned};
    }

private:
    StepOutput stepOutput() const { return {plan_, graph_.output}; }

    Graph graph_;
    Source source_;
    Plan plan_;
    Warnings warnings_;
    std::optional<io::SharedZarr> store_;
    std::optional<DevicePool> devicePool_;
};

} // namespace

void bindBatches(py::module_& module) {
    py::class_<RunSettings>(module, "Processing")
        .def(py::init([](const Graph& graph, const std::string& series, bool asDisplayed, const fs::path& folder,
                         bool allowOutside, std::optional<bool> compress) {
            return RunSettings{.graph = graph,
                               .series = series,
                               .asDisplayed = asDisplayed,
                               .folder = folder,
                               .allowOutside = allowOutside,
                               .compress = compress};
        }))
        .def("with_levels_held", withLevelsHeld);
    module.def("carry_out", carryOut);
    py::class_<Files>(module, "Files")
        .def(py::init<const RunSettings&, const std::vector<fs::path>&, const fs::path&, const fs::path&,
                      const fs::path&, const Outputs&, bool, bool>())
        .def("run", &Files::run)
        .def("notes", &Files::notes)
        .def("orders", &Files::orders)
        .def("note", &Files::note)
        .def("conclude", &Files::conclude)
        .def("outcomes", &Files::outcomes)
        .def("close", &Files::close);
    py::class_<Chunks>(module, "Chunks")
        .def(py::init<const RunSettings&, const fs::path&>())
        .def("warnings", &Chunks::warnings)
        .def("stage", &Chunks::stage)
        .def("folder", &Chunks::folder)
        .def("compute", &Chunks::compute)
        .def("finish", &Chunks::finish)
        .def("close", &Chunks::close);
    module.def("reduce_into", [](const fs::path& folder, size_t level, const Ranges& ranges) {
        interruptibly([&](Progress& progress) { io::reduceInto(folder, level, boxOf(ranges), progress); });
    });
}

} // namespace reticle::python
