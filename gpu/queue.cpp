#include "gpu/queue.h"

namespace reticle {
namespace {

template <class Visit>
void forEachVolume(const Box& box, const Visit& visit) {
    if (box.empty()) return;
    for (Index t = box.t.begin; t < box.t.end; ++t)
        for (Index c = box.c.begin; c < box.c.end; ++c) visit(Box{box.x, box.y, box.z, Range::at(c), Range::at(t)});
}

cudaExtent extentInBytes(const View& view) {
    return {size_t(view.rowBytes()), size_t(view.box.y.size()), size_t(view.box.z.size())};
}

} // namespace

Queue::Queue(int ordinal) : stream_(makeHandle<decltype(stream_)>(cudaStreamCreateWithFlags, cudaStreamNonBlocking)) {
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, ordinal};
    pool_ = makeHandle<decltype(pool_)>(cudaMemPoolCreate, &properties);
    // Otherwise every wait hands the free memory back, and the next frame maps it again.
    std::uint64_t keepAll = UINT64_MAX;
    check(cudaMemPoolSetAttribute(pool_.get(), cudaMemPoolAttrReleaseThreshold, &keepAll));
}

Queue::~Queue() {
    forgive(cudaStreamSynchronize(stream()));
}

Tile Queue::allocate(const Box& box, SampleType type, std::shared_ptr<const Queue> lastUser) const {
    // Whole cache lines speed up wide rows, and would multiply the size of narrow ones.
    const Index line = 128 / bytesOf(type), alignment = box.x.size() >= 8 * line ? line : 4;
    const Index first = roundDown(box.x.begin, alignment), rowStride = roundUp(box.x.end, alignment) - first;
    const Index samples = box.with(Axis::X, {0, rowStride}).count();
    void* memory = nullptr;
    check(cudaMallocFromPoolAsync(&memory, std::max<Index>(samples, 1) * bytesOf(type), pool_.get(), stream()));
    const auto release = [queue = std::move(lastUser)](void* old) { forgive(cudaFreeAsync(old, queue->stream())); };
    return {View::of(static_cast<std::byte*>(memory) + (box.x.begin - first) * bytesOf(type), type, box, rowStride),
            {memory, release}};
}

void Queue::copy(const View& from, const View& to, cudaMemcpyKind kind) const {
    forEachVolume(intersection(from.box, to.box), [&](const Box& volume) {
        cudaMemcpy3DParms copy{};
        copy.srcPtr = pitchedPointer(from.crop(volume));
        copy.dstPtr = pitchedPointer(to.crop(volume));
        copy.extent = extentInBytes(from.crop(volume));
        copy.kind = kind;
        check(cudaMemcpy3DAsync(&copy, stream()));
    });
}

void Queue::clear(const View& view) const {
    forEachVolume(view.box, [&](const Box& volume) {
        check(cudaMemset3DAsync(pitchedPointer(view.crop(volume)), 0, extentInBytes(view), stream()));
    });
}

void Queue::follow(const Queue& other, const Event& mark) const {
    check(cudaEventRecord(mark.get(), other.stream()));
    check(cudaStreamWaitEvent(stream(), mark.get()));
}

cudaPitchedPtr pitchedPointer(const View& view) {
    return {view.data, size_t(view.rowStride * bytesOf(view.type)), size_t(view.box.x.size()),
            size_t(view.planeStride / view.rowStride)};
}

} // namespace reticle
