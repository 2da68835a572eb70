#include "app/python/binding.h"
#include "core/batch_run.h"
#include "core/error.h"
#include "core/graph_json.h"
#include "core/other_files.h"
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

class Files {
public:
    Files(const Processing& processing, const std::vector<fs::path>& inputs, const fs::path& output, bool overwrite,
          bool resume) {
        const Batch batch{processing, {inputs.begin(), inputs.end()}, output, overwrite, resume};
        interruptibly([&](Job& job) { run_.emplace(toolkit(), batch, job); });
    }

    void run(const Hardware& hardware, const std::optional<py::function>& progress) {
        interruptibly([&](Job& job) { run_.value().run(hardware.device, hardware.memory, job); },
                      [&](const Job& job) {
                          if (progress) (*progress)(std::min(job.progress(), 1.0), job.secondsLeft());
                      });
    }

    Graph graph() const { return run_.value().processing().graph; }

    py::list orders() const {
        py::list list;
        for (const auto& [index, order] : run_.value().orders())
            list.append(py::make_tuple(index, text(order.input), text(order.output)));
        return list;
    }

    void note(size_t input, const std::optional<std::string>& failure, const std::vector<std::string>& warnings) {
        run_.value().note(input, {failure ? Outcome::State::Failed : Outcome::State::Done,
                                  failure.value_or(""),
                                  false,
                                  {warnings.begin(), warnings.end()}});
    }

    void conclude() {
        interruptibly([&](Job& job) {
            // Those of workers that were killed.
            std::vector<fs::path> outputs;
            for (const auto& [index, order] : run_.value().orders()) outputs.push_back(order.output);
            OutputPlace::removeAbandoned(outputs);
            run_->conclude(job);
        });
    }

    py::list outcomes() const {
        constexpr std::array stateNames{"waiting", "running", "done", "kept", "failed"};
        py::list list;
        for (const Outcome& outcome : run_.value().outcomes())
            list.append(py::make_tuple(stateNames[size_t(outcome.state)], text(outcome.failure.english()),
                                       texts(outcome.warnings)));
        return list;
    }

    void close() { run_.reset(); }

private:
    std::optional<BatchRun> run_;
};

/// An order may be carried out twice, if a worker dies before it has answered.
py::list carryOut(const Processing& processing, const fs::path& input, const fs::path& output,
                  const Hardware& hardware) {
    Warnings warnings;
    interruptibly([&](Job& job) {
        Crew crew(toolkit().devices, hardware.device, hardware.memory);
        process(toolkit(), processing, {input, output, true}, crew.team(), job, warnings.warn());
    });
    return texts(warnings);
}

/// A graph on one image, whose result goes into a SharedZarr box by box. What one box finds out serves the next.
class Chunks {
public:
    Chunks(const Processing& processing, const fs::path& input) : graph_(processing.graph) {
        interruptibly([&](Job& job) {
            source_ = openFor(graph_, toolkit(), processing.requestFor(input), job, warnings_.warn());
            plan_ = Plan(graph_, toolkit().catalog, source_);
        });
        if (std::ranges::any_of(graph_.nodes, [&](const Node& node) {
                return isCamera(graph_, node.name, toolkit().catalog) &&
                       plan_.leadingTo(port().index)[plan_.indexOf(node.name)];
            }))
            throw UsageError(
                TR("app", "A 3D view is drawn from the whole volume at once, so its chunks cannot be shared out."));
    }

    py::list warnings() { return texts(std::exchange(warnings_, {})); }

    /// For each level, the boxes that make it up.
    std::vector<std::vector<Ranges>> stage(const fs::path& output, bool overwrite, Index bytes) {
        OutputPlace::removeAbandoned({&output, 1});
        requireNothingLost(source_, output);
        store_.emplace(
            WriteRequest{output, port().image(), jsonForResult(graph_, toolkit().catalog, source_, output), overwrite});
        std::vector<std::vector<Ranges>> levels{
            rangesOf(partsOf(port(), port().image().box(), store_->chunk(), bytes))};
        for (const std::vector<Box>& boxes : store_->reductions(bytes)) levels.push_back(rangesOf(boxes));
        return levels;
    }

    fs::path folder() const { return store_.value().folder(); }
    void finish() {
        interruptibly([&](Job& job) { store_.value().finish(job); });
    }
    void close() { store_.reset(); }

    /// Returns whether the device is a GPU, and whether the box took a pass over a whole volume.
    std::pair<bool, bool> compute(const fs::path& folder, const Ranges& ranges, const Hardware& hardware) {
        const Box box = boxOf(ranges);
        const Size &size = port().image().size, &source = plan_.steps.front().image.size;
        bool scanned = false;
        interruptibly([&](Job& job) {
            if (!crew_) crew_.emplace(toolkit().devices, hardware.device, hardware.memory);
            const Team team = crew_->team();
            team.leader().requireRoom(port());
            const auto writer = io::chunkWriter(folder, port().image(), job);
            // In haste, the engine stops short of such a pass.
            const Box corner{Range::at(box.x.begin), Range::at(box.y.begin), Range::at(box.z.begin),
                             Range::at(box.c.begin), Range::at(box.t.begin)};
            team.leader().device().attach();
            scanned = box.size().spatial() != size.spatial() &&
                      !team.leader().inHaste(source.x * source.y * source.z - 1,
                                             [&] { team.leader().pull(port(), corner, job); });
            writeBox(team, port(), box, *writer, job);
            if (const auto shortfall = team.leader().shortfall(port())) warnings_.push_back(*shortfall);
        });
        return {!crew_->team().leader().device().traits().usesHostMemory, scanned};
    }

private:
    Port port() const { return {plan_, graph_.output}; }

    Graph graph_;
    Source source_;
    Plan plan_;
    Warnings warnings_;
    std::optional<io::SharedZarr> store_;
    std::optional<Crew> crew_;
};

} // namespace

void bindBatches(py::module_& module) {
    py::class_<Processing>(module, "Processing")
        .def(py::init([](const Graph& graph, const std::string& series, bool asDisplayed, const fs::path& folder,
                         bool allowOutside) {
            return Processing{.graph = graph,
                              .series = series,
                              .asDisplayed = asDisplayed,
                              .folder = folder,
                              .allowOutside = allowOutside};
        }))
        .def("carry_out", carryOut);
    py::class_<Files>(module, "Files")
        .def(py::init<const Processing&, const std::vector<fs::path>&, const fs::path&, bool, bool>())
        .def("run", &Files::run)
        .def("graph", &Files::graph)
        .def("orders", &Files::orders)
        .def("note", &Files::note)
        .def("conclude", &Files::conclude)
        .def("outcomes", &Files::outcomes)
        .def("close", &Files::close);
    py::class_<Chunks>(module, "Chunks")
        .def(py::init<const Processing&, const fs::path&>())
        .def("warnings", &Chunks::warnings)
        .def("stage", &Chunks::stage)
        .def("folder", &Chunks::folder)
        .def("compute", &Chunks::compute)
        .def("finish", &Chunks::finish)
        .def("close", &Chunks::close);
    module.def("reduce_into", [](const fs::path& folder, size_t level, const Ranges& ranges) {
        interruptibly([&](Job& job) { io::reduceInto(folder, level, boxOf(ranges), job); });
    });
}

} // namespace reticle::python
