#include "io/models/onnx_runtime.h"

#include <dlfcn.h>

#include "core/base/text.h"
#include "core/os/facts.h"
#include "core/os/subprocess.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

/// That of ONNX Runtime 1.12, which has all that we call.
constexpr std::uint32_t interfaceVersion = 12;

fs::path ownFolder() {
    const fs::path data = environmentVariable("XDG_DATA_HOME");
    return (data.is_absolute() ? data : fs::path(environmentVariable("HOME")) / ".local/share") / "reticle/onnxruntime";
}

/// The folder of the package onnxruntime that python3 would import. The working folder is not searched.
fs::path pythonsPackage() try {
    Progress progress;
    Subprocess python({"python3", "-c",
                       "import sys; del sys.path[0]; import importlib.util; "
                       "print(importlib.util.find_spec('onnxruntime').submodule_search_locations[0])"});
    return trimmed(python.readAll(progress));
} catch (const std::system_error&) {
    return {};
}

void* loadFromPackage(const fs::path& package) {
    std::error_code missing;
    if (package.is_absolute())
        for (const fs::directory_entry& file : fs::directory_iterator(package / "capi", missing))
            if (file.path().filename().string().starts_with("libonnxruntime.so"))
                return dlopen(file.path().c_str(), RTLD_NOW);
    return nullptr;
}

void* loadLibrary() {
    // Some builds send telemetry as they are loaded, before any call could forbid it.
    setenv("ORT_DISABLE_TELEMETRY", "1", 1);
    if (const std::string named = environmentVariable("RETICLE_ONNXRUNTIME"); !named.empty())
        return dlopen(named.c_str(), RTLD_NOW);
    if (void* library = loadFromPackage(ownFolder() / "onnxruntime")) return library;
    if (void* library = dlopen("libonnxruntime.so.1", RTLD_NOW)) return library;
    return loadFromPackage(pythonsPackage());
}

void* const* loadTable() {
    struct Base {
        void* const* (*getApi)(std::uint32_t version);
    };
    void* library = loadLibrary();
    const auto getBase = library ? reinterpret_cast<const Base* (*)()>(dlsym(library, "OrtGetApiBase")) : nullptr;
    if (void* const* table = getBase ? getBase()->getApi(interfaceVersion) : nullptr) return table;
    throw InputError(TR("io", "Networks need ONNX Runtime, which was not found. This installs it: %1"),
                     "python3 -m pip install --no-deps --target '" + ownFolder().string() + "' onnxruntime");
}

} // namespace

OnnxRuntime::OnnxRuntime(fs::path path) : path_(std::move(path)) {
    static void* const* const table = loadTable();
    table_ = table;
}

void* OnnxRuntime::environment() const {
    static void* const shared = [this] {
        // Errors come back to us, so it need not print them.
        constexpr int onlyFatal = 4;
        void* made = get<void*>(Ort::CreateEnv, onlyFatal, "reticle");
        call(Ort::DisableTelemetryEvents, made);
        return made;
    }();
    return shared;
}

void OnnxRuntime::check(void* status) const {
    if (!status) return;
    const std::string cause = reinterpret_cast<const char* (*)(void*)>(find(Ort::GetErrorMessage))(status);
    reinterpret_cast<void (*)(void*)>(find(Ort::ReleaseStatus))(status);
    throw InputError(TR("io", "ONNX Runtime cannot run %1: %2"), path_, std::string(trimmed(cause)));
}

} // namespace reticle::io
