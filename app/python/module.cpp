#include <future>

#include "app/python/binding.h"
#include "app/toolkit.h"
#include "core/base/error.h"
#include "core/base/units.h"
#include "core/engine/engine_pool.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_settings.h"
#include "core/project/load_graph.h"

namespace reticle::python {
namespace {

template <class... Kinds>
bool is(const std::exception& error) {
    return (dynamic_cast<const Kinds*>(&error) || ...);
}

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        const char* name = is<UsageError>(error)                ? "UsageError"
                           : is<InputError>(error)              ? "InputError"
                           : is<OutputError>(error)             ? "OutputError"
                           : is<DeviceError>(error)             ? "DeviceError"
                           : is<OutOfMemory, OverBudget>(error) ? "BudgetError"
                                                                : "Error";
        PyErr_SetObject(py::module_::import("reticle.errors").attr(name).ptr(), text(error.what()).ptr());
    }
}

Graph trusting(Graph graph, bool allowKernels) {
    for (Node& node : graph.nodes) node.trusted = node.trusted || allowKernels;
    return graph;
}

std::vector<std::string> listDevices() {
    std::vector<std::string> ids;
    for (const Device::Traits& device : toolkit().devices.list().found) ids.push_back(device.id);
    return ids;
}

} // namespace

const Toolkit& toolkit() {
    static const Toolkit builtIn = builtInToolkit();
    return builtIn;
}

py::str text(const std::string& bytes) {
    return py::reinterpret_steal<py::str>(PyUnicode_DecodeFSDefaultAndSize(bytes.data(), std::ssize(bytes)));
}

py::list texts(const std::vector<Message>& messages) {
    py::list list;
    for (const Message& message : messages) list.append(text(message.english()));
    return list;
}

void interruptibly(const std::function<void(Progress&)>& work, const std::function<void(const Progress&)>& watch) {
    Progress progress;
    std::future<void> result = std::async(std::launch::async, work, std::ref(progress));
    const auto isOver = [&] {
        const py::gil_scoped_release released;
        return result.wait_for(std::chrono::milliseconds(100)) == std::future_status::ready;
    };
    try {
        while (!isOver()) {
            if (PyErr_CheckSignals() != 0) throw py::error_already_set();
            if (watch) watch(progress);
        }
    } catch (...) {
        progress.cancel();
        while (!isOver()) continue;
        throw;
    }
    result.get();
}

namespace {

/// pybind11 before 2.12 misreads the arrays of NumPy 2.
void requireKnownNumPy() {
    constexpr bool knowsSecond = PYBIND11_VERSION_HEX >= 0x020C0000;
    if (!knowsSecond && !py::module_::import("numpy").attr("__version__").cast<std::string>().starts_with("1."))
        throw py::import_error("This build of reticle works only with NumPy 1. For NumPy 2, install reticle with pip.");
}

} // namespace

void bindGraph(py::module_& module) {
    const Catalog& catalog = toolkit().catalog;
    py::class_<Graph>(module, "Graph")
        .def(py::init())
        .def("copy", [](const Graph& graph) { return graph; })
        .def_static("parse",
                    [&](const std::string& json, bool allow) { return trusting(graphFromJson(json, catalog), allow); })
        .def_static(
            "load",
            [&](const std::filesystem::path& path, bool allow) {
                return trusting(loadGraph(path, catalog, toolkit().formats), allow);
            },
            py::call_guard<py::gil_scoped_release>())
        .def("json", [&](const Graph& graph) { return toJson(graph, catalog); })
        .def("save", [&](const Graph& graph, const std::filesystem::path& path,
                         bool overwrite) { saveGraph(graph, catalog, path, overwrite); })
        .def("is_trusted", [](const Graph& graph) { return std::ranges::all_of(graph.nodes, &Node::trusted); })
        .def("append",
             [&](Graph& graph, const std::string& filter) {
                 return graph.output = graph.branch(catalog[filter], graph.output);
             })
        .def("show",
             [](Graph& graph, const std::string& node) { graph.output = node == sourceName ? node : graph[node].name; })
        .def("assign", [&](Graph& graph, const std::string& node, const Settings& settings) {
            assign(graph, node, catalog, settings);
        });
}

} // namespace reticle::python

PYBIND11_MODULE(_core, module) {
    using namespace reticle;
    using namespace reticle::python;
    requireKnownNumPy();
    py::register_local_exception_translator(translate);
    module.attr("version") = RETICLE_VERSION;
    module.def("catalog", [] { return toJson(toolkit().catalog.filters); });
    module.def("devices", listDevices, py::call_guard<py::gil_scoped_release>());
    py::class_<Hardware>(module, "Hardware").def(py::init([](const std::string& device, const std::string& memory) {
        deviceIds(device);
        return Hardware{device, memory.empty() ? 0 : parseBytes(memory)};
    }));
    bindGraph(module);
    bindImages(module);
    bindBatches(module);
}
