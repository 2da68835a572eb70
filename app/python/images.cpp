#include "app/python/binding.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/engine/engine_pool.h"
#include "core/engine/tables.h"
#include "core/export/table_export.h"
#include "core/graph/graph_json.h"
#include "core/graph/other_files.h"
#include "core/os/staged_path.h"
#include "core/source/memory_source.h"
#include "io/common/notes.h"

namespace reticle::python {
namespace {

using Json = nlohmann::json;

/// The axes of the arrays that cross over.
constexpr std::array arrayAxes{Axis::T, Axis::C, Axis::Z, Axis::Y, Axis::X};

std::string describe(const ImageInfo& image) {
    Json notes = io::notesOf(image);

    if (image.formerOpaque) notes["opaque"] = *image.formerOpaque;
    return notes.dump(-1, ' ', true, Json::error_handler_t::replace);
}

/// The array's samples follow each other along x.
View viewOf(const py::array& array) {
    const std::string name = py::str(array.dtype());
    const auto* const type = std::ranges::find(sampleTypeNames, name);
    if (array.ndim() != std::ssize(arrayAxes) || type == sampleTypeNames.end())
        throw std::invalid_argument("The array does not suit.");
    Size size, strides;
    for (int index = 0; const Axis axis : arrayAxes) {
        size[axis] = array.shape(index);
        strides[axis] = array.strides(index++) / array.itemsize();
    }
    return {static_cast<std::byte*>(const_cast<void*>(array.data())),
            SampleType(type - sampleTypeNames.begin()),
            Box::whole(size),
            strides.y,
            strides.z,
            strides.c,
            strides.t};
}

/// An image to work on. Copies of its source are used without the GIL, so only this holds the array.
struct Input {
    static Input ofArray(const py::array& array, const std::string& description) {
        const View view = viewOf(array);
        ImageInfo image{view.box.size(), view.type};
        limits::checkedBytes(image.size, image.type);
        Json notes = io::notesOf(image);
        notes.update(Json::parse(description));
        image = io::withNotes(image, notes, false);
        image.calibration.unit = canonicalUnit(image.calibration.unit);

        if (notes.contains("opaque")) image.formerOpaque = notes["opaque"].get<double>();
        return {memorySource(Tile{view}, image), array};
    }

    static Input ofFile(const std::filesystem::path& path, const std::string& series, bool allowOutside) {
        Input input;
        const OpenRequest request{.name = path, .series = series, .allowOutside = allowOutside};
        interruptibly([&](Progress& progress) { input.source = toolkit().formats.open(request, progress); });
        input.warnings = warningsOf(input.source, request);
        return input;
    }

    Source source;
    py::object array;
    std::vector<Message> warnings;
};

/// A graph bound to its inputs.
class Binding {
public:
    /// `others` take the place of the files that the nodes with those names read.
    Binding(Graph graph, const Input& input, const std::map<std::string, Input>& others, Hardware hardware,
            bool allowOutside)
        : graph_(std::move(graph)), hardware_(std::move(hardware)), inputs_{input} {
        const Catalog& catalog = toolkit().catalog;
        Source source = input.source;
        for (const auto& [name, other] : others) {
            Node& node = graph_[name];
            const Parameter* path = catalog[node.filter].withRole(Role::File);
            if (!path || !node.inputs.empty())
                throw UsageError(TR("app", "%1 reads no file, so no image can take that place."), name);
            node.values[path->key] = other.source.name;
            source.others[fileOf(node, catalog[node.filter], source.name)] = {other.source.identity,
                                                                              other.source.reader};
            inputs_.push_back(other);
        }
        for (const Input& each : inputs_) std::ranges::for_each(each.warnings, warnings_.warn());
        interruptibly([&](Progress& progress) {
            addOtherFiles(source, graph_, toolkit(), progress, warnings_.warn(), allowOutside);
        });
        plan_ = Plan(graph_, catalog, source);
    }

    py::list warnings() const { return texts(warnings_); }
    std::string description() const { return describe(stepOutput().image()); }

    py::array pixels() {
        const ImageInfo& image = stepOutput().image();
        std::vector<Index> shape;
        for (const Axis axis : arrayAxes) shape.push_back(image.size[axis]);
        py::array array(py::dtype(std::string(nameOf(image.type))), shape);
        CopyingWriter writer(viewOf(array));
        withEngines([&](const EnginePool& engines, Progress& progress) {
            engines.leader().requireRoom(stepOutput());
            writeBox(engines, stepOutput(), image.box(), writer, progress);
            noteWarning(engines);
        });
        return array;
    }

    py::dict table() {
        if (!makesTable(stepOutput().step()))
            throw UsageError(TR("app", "%1 makes an image. For a table, end the graph with measure."),
                             stepOutput().step().name);
        TableGatherer gatherer;
        const Table& all = gatherer.table;
        withEngines([&](const EnginePool& engines, Progress& progress) {
            forEachTable(engines, stepOutput(), progress, [&](const Table& table) { gatherer.add(table); });
            noteWarning(engines);
        });
        py::dict columns;
        for (const Table::Column& column : all.columns) {
            if (!column.words) {
                columns[text(column.name)] = py::array_t<double>(std::ssize(column.values), column.values.data());
            } else if (column.name == "unit" && !all.isSummary) {
                columns[text(column.name)] = text(column.words->front());
            } else if (column.name != fileAttribute || all.isSummary) {
                py::list cells;
                for (size_t row = 0; row < all.rows(); ++row) cells.append(text(column.textAt(row)));
                columns[text(column.name)] = cells;
            }
        }
        return columns;
    }

    void save(const std::filesystem::path& path, bool overwrite, std::optional<bool> compress) {
        withEngines([&](const EnginePool& engines, Progress& progress) {
            StagedPath::removeAbandoned({&path, 1});
            const auto writer = writeResult(
                engines, stepOutput(), toolkit().formats,
                {path, jsonForResult(graph_, toolkit().catalog, inputs_.front().source, path), overwrite, {}, compress},
                progress);
            writer->finish(progress);
            std::ranges::for_each(writer->warnings, warnings_.warn());
        });
    }

private:
    struct CopyingWriter final : Writer {
        explicit CopyingWriter(const View& into) : into(into) {}
        void write(const View& part) override { copyOverlap(part, into); }
        void finish(Progress&) override {}

        View into;
    };

    StepOutput stepOutput() const { return {plan_, graph_.output}; }

    void withEngines(const std::function<void(const EnginePool&, Progress&)>& work) const {
        interruptibly([&](Progress& progress) {
            work(DevicePool(toolkit().devices, hardware_.device, hardware_.memory).engines(), progress);
        });
    }

    void noteWarning(const EnginePool& engines) {
        if (const auto warning = engines.leader().warning(stepOutput())) warnings_.push_back(*warning);
    }

    Graph graph_;
    Hardware hardware_;
    std::vector<Input> inputs_;
    Plan plan_;
    Warnings warnings_;
};

} // namespace

void bindImages(py::module_& module) {
    py::class_<Input>(module, "Input").def_static("of_array", &Input::ofArray).def_static("of_file", &Input::ofFile);
    py::class_<Binding>(module, "Binding")
        .def(py::init<Graph, const Input&, const std::map<std::string, Input>&, Hardware, bool>())
        .def("warnings", &Binding::warnings)
        .def("description", &Binding::description)
        .def("pixels", &Binding::pixels)
        .def("table", &Binding::table)
        .def("save", &Binding::save);
}

} // namespace reticle::python
