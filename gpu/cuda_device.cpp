#include "gpu/cuda_device.h"

#include <cuda_gl_interop.h>

#include "gpu/handle.h"

namespace reticle {
namespace {

using Registration = Handle<cudaGraphicsResource_t, cudaGraphicsUnregisterResource>;

/// Lets a larger GPU test what runs on a Turing card with 4 GB.
bool actsAsTuring() {
    return std::getenv("RETICLE_CUDA_AS_TURING") != nullptr;
}

/// The rest is for the display, for other programs, and for gaps in the pool.
Index budgetOutOf(size_t bytes) {
    return (actsAsTuring() ? std::min(Index(bytes), Index(4) << 30) : Index(bytes)) / 10 * 6;
}

Device::Traits activate(int ordinal) {
    Device::Traits traits = CudaDevice::describe(ordinal);
    check(cudaSetDevice(ordinal));
    size_t free = 0, total = 0;
    check(cudaMemGetInfo(&free, &total));
    traits.memory = budgetOutOf(free);
    return traits;
}

class EventStopwatch final : public Stopwatch {
public:
    explicit EventStopwatch(cudaStream_t stream) : stream_(stream) { check(cudaEventRecord(start_.get(), stream_)); }

    void stop() override { check(cudaEventRecord(stop_.get(), stream_)); }

    double seconds() override {
        float milliseconds = 0;
        check(cudaEventSynchronize(stop_.get()));
        check(cudaEventElapsedTime(&milliseconds, start_.get(), stop_.get()));
        return milliseconds / 1000;
    }

private:
    cudaStream_t stream_;
    Event start_ = makeHandle<Event>(cudaEventCreate), stop_ = makeHandle<Event>(cudaEventCreate);
};

class RegisteredBuffer final : public SharedBuffer {
public:
    RegisteredBuffer(Registration registration, CudaDevice& device)
        : registration_(std::move(registration)), device_(device) {}

    void fill(const View& from) override {
        cudaGraphicsResource_t resource = registration_.get();
        check(cudaGraphicsMapResources(1, &resource, device_.stream()));
        const auto unmap = [&](cudaGraphicsResource_t* mapped) {
            return cudaGraphicsUnmapResources(1, mapped, device_.stream());
        };
        std::unique_ptr<cudaGraphicsResource_t, decltype(unmap)> mapping(&resource, unmap);
        void* pixels = nullptr;
        size_t bytes = 0;
        check(cudaGraphicsResourceGetMappedPointer(&pixels, &bytes, resource));
        if (Index(bytes) < from.bytes()) throw std::logic_error("The pixel buffer is smaller than the frame.");
        device_.copy(from, View::of(pixels, from.type, from.box, from.box.x.size()));
        check(unmap(mapping.release()));
    }

private:
    Registration registration_;
    CudaDevice& device_;
};

} // namespace

Device::Traits CudaDevice::describe(int ordinal) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, ordinal));
    return {.id = "cuda:" + std::to_string(ordinal),
            .name = properties.name,
            .usesHostMemory = false,
            .memory = budgetOutOf(properties.totalGlobalMem),
            .cellSide = 2048};
}

CudaDevice::CudaDevice(int ordinal)
    : Device(activate(ordinal)),
      ordinal_(ordinal),
      queue_(std::make_shared<Queue>(ordinal)),
      transfers_(ordinal, queue_) {
    check(cudaDeviceGetAttribute(&multiprocessors_, cudaDevAttrMultiProcessorCount, ordinal));
    check(cudaDeviceGetAttribute(&sharedBytes_, cudaDevAttrMaxSharedMemoryPerBlockOptin, ordinal));
    int major = 0;
    check(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, ordinal));
    comparesPairs_ = major >= 9 && !actsAsTuring();
    if (actsAsTuring()) sharedBytes_ = std::min(sharedBytes_, 64 << 10);
}

Tile CudaDevice::stage(const Box& box, SampleType type) {
    return Transfers::suits(box, type) ? transfers_.stage(box, type) : Device::stage(box, type);
}

void CudaDevice::send(const Tile& staged, const View& to) {
    if (Transfers::suits(staged.box, staged.type))
        transfers_.send(staged, to);
    else
        upload(staged, to);
}

Arrival CudaDevice::startDownload(const Tile& tile) {
    return Transfers::suits(tile.box, tile.type) ? transfers_.startDownload(tile) : Device::startDownload(tile);
}

Tile CudaDevice::download(const Tile& tile) {
    Tile host = hostTile(tile.box, tile.type);
    queue_->copy(tile, host, cudaMemcpyDeviceToHost);
    wait();
    return host;
}

void CudaDevice::fetch(const Tile& row, void* to) const {
    check(cudaMemcpyAsync(to, row.data, row.rowBytes(), cudaMemcpyDeviceToHost, stream()));
    wait();
}

std::unique_ptr<Stopwatch> CudaDevice::startStopwatch() {
    return std::make_unique<EventStopwatch>(stream());
}

std::unique_ptr<SharedBuffer> CudaDevice::share(unsigned pixelBuffer) {
    cudaGraphicsResource_t resource = nullptr;
    const cudaError_t status =
        cudaGraphicsGLRegisterBuffer(&resource, pixelBuffer, cudaGraphicsRegisterFlagsWriteDiscard);
    forgive(status);
    return status == cudaSuccess ? std::make_unique<RegisteredBuffer>(Registration(resource), *this) : nullptr;
}

} // namespace reticle
