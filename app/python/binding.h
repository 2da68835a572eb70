#pragma once

#include <pybind11/numpy.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include "core/batch/run_settings.h"
#include "core/graph/other_files.h"

/// The extension `reticle._core`. It is private to the package, whose Python code gives it a pleasant shape.
namespace reticle::python {

namespace py = pybind11;

const Toolkit& toolkit();

/// Paths and messages may hold bytes that are no UTF-8.
py::str text(const std::string& bytes);
py::list texts(const std::vector<Message>& messages);

/// Does the work on another thread, with the GIL released, and gives it up at Ctrl-C or if `watch` raises.
/// That is called now and then, with the GIL.
void interruptibly(const std::function<void(Progress&)>& work, const std::function<void(const Progress&)>& watch = {});

struct Hardware {
    std::string device;
    Index memory = 0;
};

/// Collects the warnings of a computation.
struct Warnings : std::vector<Message> {
    Warn warn() {
        return [this](const Message& warning) { push_back(warning); };
    }
};

void bindGraph(py::module_& module);
void bindImages(py::module_& module);
void bindBatches(py::module_& module);

} // namespace reticle::python
