#pragma once

#include <filesystem>
#include <memory>

#include "core/base/error.h"

namespace reticle::io {

/// ONNX Runtime's C interface, which is a table of functions. Debian has no header for it, so these are the places of
/// those that we call, from onnxruntime_c_api.h. Later versions only add to the table's end.
enum class Ort {
    GetErrorMessage = 2,
    CreateEnv = 3,
    DisableTelemetryEvents = 6,
    CreateSession = 7,
    CreateSessionFromArray = 8,
    Run = 9,
    CreateSessionOptions = 10,
    SetIntraOpNumThreads = 24,
    SessionGetInputCount = 30,
    SessionGetOutputCount = 31,
    SessionGetInputTypeInfo = 33,
    SessionGetInputName = 36,
    SessionGetOutputName = 37,
    CreateRunOptions = 39,
    RunOptionsSetTerminate = 46,
    CreateTensorWithDataAsOrtValue = 49,
    GetTensorMutableData = 51,
    CastTypeInfoToTensorInfo = 55,
    GetTensorElementType = 60,
    GetDimensionsCount = 61,
    GetDimensions = 62,
    GetTensorTypeAndShape = 65,
    CreateCpuMemoryInfo = 69,
    AllocatorFree = 76,
    GetAllocatorWithDefaultOptions = 78,
    ReleaseStatus = 93,
    ReleaseMemoryInfo = 94,
    ReleaseSession = 95,
    ReleaseValue = 96,
    ReleaseRunOptions = 97,
    ReleaseTypeInfo = 98,
    ReleaseTensorTypeAndShapeInfo = 99,
    ReleaseSessionOptions = 100,
    AddSessionConfigEntry = 130,
};

/// Calls the runtime on behalf of one file, which its errors name.
class OnnxRuntime {
public:
    /// The first loads the library for good. Throws InputError, with the command that installs it.
    explicit OnnxRuntime(std::filesystem::path path);

    void* environment() const;

    /// The arguments must have exactly the types that the function takes, with void* for each of its objects.
    template <class... Arguments>
    void call(Ort function, Arguments... arguments) const {
        check(reinterpret_cast<void* (*)(Arguments...)>(find(function))(arguments...));
    }

    /// For a function whose last argument takes its result.
    template <class Result, class... Arguments>
    Result get(Ort function, Arguments... arguments) const {
        Result result{};
        call(function, arguments..., &result);
        return result;
    }

    /// The same, for an object that must be released.
    template <class... Arguments>
    std::shared_ptr<void> make(Ort function, Ort release, Arguments... arguments) const {
        return {get<void*>(function, arguments...), reinterpret_cast<void (*)(void*)>(find(release))};
    }

private:
    void* find(Ort function) const { return table_[size_t(function)]; }
    void check(void* status) const;

    std::filesystem::path path_;
    void* const* table_;
};

} // namespace reticle::io
