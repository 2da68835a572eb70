#include "io/models/onnx_session.h"

#include <condition_variable>
#include <numeric>
#include <ranges>
#include <thread>
#include <utility>

#include "core/base/parallel.h"
#include "io/models/onnx_runtime.h"

namespace reticle::io {
namespace {

/// ONNX's numbers for the types of elements.
enum ElementType { Float = 1, UInt8 = 2, Int32 = 6, Int64 = 7, Bool = 9, Double = 11 };

Index countOf(const std::vector<Index>& shape) {
    return std::accumulate(shape.begin(), shape.end(), Index(1), std::multiplies());
}

std::vector<Index> shapeFor(const Size& size, std::string_view axes) {
    std::vector<Index> shape;
    for (const char axis : axes) shape.push_back(axis == 'b' ? 1 : size[Axis(axisLetters.find(axis))]);
    return shape;
}

/// Calls `visit` with each sample of a host view, and its index in a tensor.
template <class Visit>
void forEachElement(const View& host, std::string_view axes, const Visit& visit) {
    Size strides{0, 0, 0, 0, 0};
    Index stride = 1;
    for (const char axis : std::views::reverse(axes))
        if (const auto own = Axis(axisLetters.find(axis)); axis != 'b')
            strides[own] = std::exchange(stride, stride * host.box[own].size());
    forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
        auto* row = host.row<float>(y, z, c, t);
        for (Index x = 0; x < host.box.x.size(); ++x)
            visit(row[x], x * strides.x + y * strides.y + z * strides.z + c * strides.c);
    });
}

std::vector<Index> shapeIn(const OnnxRuntime& runtime, void* description) {
    std::vector<Index> shape(runtime.get<size_t>(Ort::GetDimensionsCount, description));
    runtime.call(Ort::GetDimensions, description, shape.data(), shape.size());
    return shape;
}

std::string nameIn(const OnnxRuntime& runtime, Ort function, void* session, size_t index) {
    void* allocator = runtime.get<void*>(Ort::GetAllocatorWithDefaultOptions);
    char* letters = runtime.get<char*>(function, session, index, allocator);
    std::string name = letters;
    runtime.call(Ort::AllocatorFree, allocator, static_cast<void*>(letters));
    return name;
}

/// Nothing, if it holds no numbers of a type that we know.
std::optional<Tensor> tensorIn(const OnnxRuntime& runtime, void* value) {
    const auto description = runtime.make(Ort::GetTensorTypeAndShape, Ort::ReleaseTensorTypeAndShapeInfo, value);
    const auto copy = [&]<class T>(T) {
        const std::vector<Index> shape = shapeIn(runtime, description.get());
        const auto* first = static_cast<const T*>(runtime.get<void*>(Ort::GetTensorMutableData, value));
        return Tensor{shape, {first, first + countOf(shape)}, std::is_integral_v<T>};
    };
    switch (runtime.get<int>(Ort::GetTensorElementType, description.get())) {
    case Float: return copy(float{});
    case Double: return copy(double{});
    case Bool:
    case UInt8: return copy(std::uint8_t{});
    case Int32: return copy(std::int32_t{});
    case Int64: return copy(std::int64_t{});
    default: return std::nullopt;
    }
}

} // namespace

Tensor Tensor::of(const View& host, std::string_view axes) {
    Tensor tensor{shapeFor(host.box.size(), axes), std::vector<float>(host.box.count())};
    forEachElement(host, axes, [&](float value, Index index) { tensor.values[index] = value; });
    return tensor;
}

Tile Tensor::toTile(std::string_view axes) const {
    Size size;
    for (size_t index = 0; index < std::min(axes.size(), shape.size()); ++index)
        if (axes[index] != 'b') size[Axis(axisLetters.find(axes[index]))] = shape[index];
    if (shapeFor(size, axes) != shape || values.empty()) return {};
    Tile tile = hostTile(Box::whole(size), SampleType::Float32);
    forEachElement(tile, axes, [&](float& value, Index index) { value = values[index]; });
    return tile;
}

OnnxSession::OnnxSession(std::filesystem::path path, std::string_view bytes) : path_(std::move(path)) {
    const OnnxRuntime runtime(path_);
    const auto options = runtime.make(Ort::CreateSessionOptions, Ort::ReleaseSessionOptions);
    runtime.call(Ort::SetIntraOpNumThreads, options.get(), coreCount());
    // Its idle threads would take the cores from ours.
    runtime.call(Ort::AddSessionConfigEntry, options.get(), "session.intra_op.allow_spinning", "0");
    if (bytes.empty()) {
        session_ =
            runtime.make(Ort::CreateSession, Ort::ReleaseSession, runtime.environment(), path_.c_str(), options.get());
    } else {
        // A packed network could otherwise name files in the working folder as its weights.
        runtime.call(Ort::AddSessionConfigEntry, options.get(), "session.model_external_initializers_file_folder_path",
                     "/dev/null");
        session_ = runtime.make(Ort::CreateSessionFromArray, Ort::ReleaseSession, runtime.environment(), bytes.data(),
                                bytes.size(), options.get());
    }

    void* session = session_.get();
    const Message refusal(TR("io", "Cannot read %1: the network must have one input, of float32."), path_);
    if (runtime.get<size_t>(Ort::SessionGetInputCount, session) != 1) throw InputError(refusal);
    const auto type = runtime.make(Ort::SessionGetInputTypeInfo, Ort::ReleaseTypeInfo, session, size_t(0));
    void* description = runtime.get<void*>(Ort::CastTypeInfoToTensorInfo, type.get());
    if (!description || runtime.get<int>(Ort::GetTensorElementType, description) != Float) throw InputError(refusal);
    inputShape_ = shapeIn(runtime, description);
    inputName_ = nameIn(runtime, Ort::SessionGetInputName, session, 0);
    while (outputNames_.size() < runtime.get<size_t>(Ort::SessionGetOutputCount, session))
        outputNames_.push_back(nameIn(runtime, Ort::SessionGetOutputName, session, outputNames_.size()));
}

Tensor OnnxSession::run(Tensor input, size_t output, Progress& progress) const try {
    const OnnxRuntime runtime(path_);
    constexpr int deviceAllocator = 0, defaultMemory = 0;
    const auto memory = runtime.make(Ort::CreateCpuMemoryInfo, Ort::ReleaseMemoryInfo, deviceAllocator, defaultMemory);
    const auto value =
        runtime.make(Ort::CreateTensorWithDataAsOrtValue, Ort::ReleaseValue, memory.get(), input.values.data(),
                     input.values.size() * sizeof(float), input.shape.data(), input.shape.size(), int(Float));
    const auto options = runtime.make(Ort::CreateRunOptions, Ort::ReleaseRunOptions);
    const std::jthread canceller([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        for (std::condition_variable_any pause; !done.stop_requested() && !progress.cancelled();)
            pause.wait_for(lock, done, std::chrono::milliseconds(50), [] { return false; });
        runtime.call(Ort::RunOptionsSetTerminate, options.get());
    });
    const char *from = inputName_.c_str(), *to = outputNames_.at(output).c_str();
    void* given = value.get();
    const auto result = runtime.make(Ort::Run, Ort::ReleaseValue, session_.get(), options.get(), &from, &given,
                                     size_t(1), &to, size_t(1));
    if (auto tensor = tensorIn(runtime, result.get())) return std::move(*tensor);
    throw InputError(TR("io", "Cannot read %1: the network's output is no image."), path_);
} catch (const InputError&) {
    progress.check();
    throw;
}

} // namespace reticle::io
