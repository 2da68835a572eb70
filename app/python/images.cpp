#include "app/python/binding.h"
#include "core/error.h"
#include "core/graph_json.h"
#include "core/limits.h"
#include "core/memory_source.h"
#include "core/other_files.h"
#include "core/output_place.h"
#include "core/table_export.h"
#include "core/units.h"
#include "io/notes.h"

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
        interruptibly([&](Job& job) { input.source = toolkit().formats.open(request, job); });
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
            if (!path) throw UsageError(TR("app", "%1 reads no file, so no image can take that place."), name);
            node.values[path->key] = other.source.name;
            source.others[fileOf(node, catalog[node.filter], source.name)] = {other.source.identity,
                                                                              other.source.reader};
            inputs_.push_back(other);
        }
        for (const Input& each : inputs_) std::ranges::for_each(each.warnings, warnings_.warn());
        interruptibly([&](Job& job) { addOtherFiles(source, graph_, toolkit(), job, warnings_.warn(), allowOutside); });
        plan_ = Plan(graph_, catalog, source);
    }

    py::list warnings() const { return texts(warnings_); }
    std::string description() const { return describe(port().image()); }

    py::array pixels() {
        const ImageInfo& image = port().image();
        std::vector<Index> shape;
        for (const Axis axis : arrayAxes) shape.push_back(image.size[axis]);
        py::array array(py::dtype(std::string(nameOf(image.type))), shape);
        CopyingWriter writer(viewOf(array));
        withTeam([&](const Team& team, Job& job) {
            team.leader().requireRoom(port());
            writeBox(team, port(), image.box(), writer, job);
            noteShortfall(team);
        });
        return array;
    }

    py::dict table() {
        if (!makesTable(port().step()))
            throw UsageError(TR("app", "%1 makes an image. For a table, end the graph with measure."),
                             port().step().name);
        Table all;
        withTeam([&](const Team& team, Job& job) {
            forEachTable(team, port(), job, [&](const Table& table) {
                if (all.columns.empty())
                    all = table;
                else
                    for (size_t index = 0; index < all.columns.size(); ++index)
                        std::ranges::copy(table.columns[index].values, std::back_inserter(all.columns[index].values));
            });
            noteShortfall(team);
        });
        py::dict columns;
        for (const Table::Column& column : all.columns)
            columns[text(column.name)] = column.text
                                             ? py::object(text(*column.text))
                                             : py::array_t<double>(std::ssize(column.values), column.values.data());
        return columns;
    }

    void save(const std::filesystem::path& path, bool overwrite) {
        withTeam([&](const Team& team, Job& job) {
            OutputPlace::removeAbandoned({&path, 1});
            const auto writer = writeResult(
                team, port(), toolkit().formats,
                {path, jsonForResult(graph_, toolkit().catalog, inputs_.front().source, path), overwrite}, job);
            writer->finish(job);
            std::ranges::for_each(writer->warnings, warnings_.warn());
        });
    }

private:
    struct CopyingWriter final : Writer {
        explicit CopyingWriter(const View& into) : into(into) {}
        void write(const View& part) override { copyOverlap(part, into); }
        void finish(Job&) override {}

        View into;
    };

    Port port() const { return {plan_, graph_.output}; }

    void withTeam(const std::function<void(const Team&, Job&)>& work) const {
        interruptibly([&](Job& job) { work(Crew(toolkit().devices, hardware_.device, hardware_.memory).team(), job); });
    }

    void noteShortfall(const Team& team) {
        if (const auto shortfall = team.leader().shortfall(port())) warnings_.push_back(*shortfall);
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
