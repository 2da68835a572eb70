#include "gpu/cuda_device.h"

#include <cuda_gl_interop.h>

#include "gpu/handle.h"

namespace reticle {
namespace {

using Stream = Handle<cudaStream_t, cudaStreamDestroy>;
using Pool = Handle<cudaMemPool_t, cudaMemPoolDestroy>;
using Event = Handle<cudaEvent_t, cudaEventDestroy>;
using Registration = Handle<cudaGraphicsResource_t, cudaGraphicsUnregisterResource>;

/// The rest is for the display, for other programs, and for gaps in the pool.
Index budgetOutOf(size_t bytes) {
    return Index(bytes) / 10 * 6;
}

Device::Traits activate(int ordinal) {
    Device::Traits traits = CudaDevice::describe(ordinal);
    check(cudaSetDevice(ordinal));
    size_t free = 0, total = 0;
    check(cudaMemGetInfo(&free, &total));
    traits.memory = budgetOutOf(free);
    return traits;
}

Pool makePool(int ordinal) {
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, ordinal};
    auto pool = makeHandle<Pool>(cudaMemPoolCreate, &properties);
    // Otherwise every wait hands the free memory back, and the next frame maps it again.
    std::uint64_t keepAll = UINT64_MAX;
    check(cudaMemPoolSetAttribute(pool.get(), cudaMemPoolAttrReleaseThreshold, &keepAll));
    return pool;
}

template <class Visit>
void forEachVolume(const Box& box, const Visit& visit) {
    if (box.empty()) return;
    for (Index t = box.t.begin; t < box.t.end; ++t)
        for (Index c = box.c.begin; c < box.c.end; ++c) visit(Box{box.x, box.y, box.z, Range::at(c), Range::at(t)});
}

cudaExtent extentInBytes(const View& view) {
    return {size_t(view.rowBytes()), size_t(view.box.y.size()), size_t(view.box.z.size())};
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

struct CudaDevice::Queue {
    explicit Queue(int ordinal) : pool(makePool(ordinal)) {}
    ~Queue() { forgive(cudaStreamSynchronize(stream.get())); }
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    Pool pool;
    Stream stream = makeHandle<Stream>(cudaStreamCreateWithFlags, cudaStreamNonBlocking);
};

Device::Traits CudaDevice::describe(int ordinal) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, ordinal));
    return {.id = "cuda:" + std::to_string(ordinal),
            .name = properties.name,
            .usesHostMemory = false,
            .memory = budgetOutOf(properties.totalGlobalMem),
            .cellSide = 2048};
}

CudaDevice::CudaDevice(int ordinal) : Device(activate(ordinal)), queue_(std::make_shared<Queue>(ordinal)) {
    check(cudaDeviceGetAttribute(&multiprocessors_, cudaDevAttrMultiProcessorCount, ordinal));
}

Tile CudaDevice::allocate(const Box& box, SampleType type) {
    // Whole cache lines speed up wide rows, and would multiply the size of narrow ones.
    const Index line = 128 / bytesOf(type), alignment = box.x.size() >= 8 * line ? line : 4;
    const Index first = roundDown(box.x.begin, alignment), rowStride = roundUp(box.x.end, alignment) - first;
    const Index samples = box.with(Axis::X, {0, rowStride}).count();
    void* memory = nullptr;
    check(cudaMallocFromPoolAsync(&memory, std::max<Index>(samples, 1) * bytesOf(type), queue_->pool.get(), stream()));
    const auto release = [queue = queue_](void* old) { forgive(cudaFreeAsync(old, queue->stream.get())); };
    return {View::of(static_cast<std::byte*>(memory) + (box.x.begin - first) * bytesOf(type), type, box, rowStride),
            {memory, release}};
}

Tile CudaDevice::download(const Tile& tile) {
    Tile host = hostTile(tile.box, tile.type);
    transfer(tile, host, cudaMemcpyDeviceToHost);
    wait();
    return host;
}

void CudaDevice::fetch(const Tile& row, void* to) const {
    check(cudaMemcpyAsync(to, row.data, row.rowBytes(), cudaMemcpyDeviceToHost, stream()));
    wait();
}

void CudaDevice::clear(const View& view) {
    forEachVolume(view.box, [&](const Box& volume) {
        check(cudaMemset3DAsync(pitchedPointer(view.crop(volume)), 0, extentInBytes(view), stream()));
    });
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

cudaStream_t CudaDevice::stream() const {
    return queue_->stream.get();
}

void CudaDevice::transfer(const View& from, const View& to, cudaMemcpyKind kind) const {
    forEachVolume(intersection(from.box, to.box), [&](const Box& volume) {
        cudaMemcpy3DParms copy{};
        copy.srcPtr = pitchedPointer(from.crop(volume));
        copy.dstPtr = pitchedPointer(to.crop(volume));
        copy.extent = extentInBytes(from.crop(volume));
        copy.kind = kind;
        check(cudaMemcpy3DAsync(&copy, stream()));
    });
}

cudaPitchedPtr pitchedPointer(const View& view) {
    return {view.data, size_t(view.rowStride * bytesOf(view.type)), size_t(view.box.x.size()),
            size_t(view.planeStride / view.rowStride)};
}

} // namespace reticle
