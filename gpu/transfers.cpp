#include "gpu/transfers.h"

namespace reticle {
namespace {

BlockPool pinnedPool() {
    const auto make = [](Index bytes) {
        void* memory = nullptr;
        check(cudaMallocHost(&memory, bytes));
        return std::shared_ptr<void>(memory, Releaser<cudaFreeHost>());
    };
    return {make, Index(256) << 20};
}

Tile tileFrom(BlockPool& pool, const Box& box, SampleType type) {
    // Few sizes, so that most blocks serve again.
    const std::shared_ptr<void> memory =
        pool.take(Index(std::bit_ceil(std::max<size_t>(box.count() * bytesOf(type), 1 << 20))));
    return {View::of(memory.get(), type, box, box.x.size()), memory};
}

} // namespace

/// A copy in progress. It keeps the source and the destination alive until it ends.
struct Transfers::Flight {
    Flight(Tile host, Tile device) : host(std::move(host)), device(std::move(device)) {}
    ~Flight() { forgive(cudaEventSynchronize(over.get())); }
    Flight(const Flight&) = delete;
    Flight& operator=(const Flight&) = delete;

    Tile host, device;
    Event over = makeHandle<Event>(cudaEventCreateWithFlags, cudaEventDisableTiming);
};

Transfers::Transfers(int ordinal, std::shared_ptr<const Queue> kernels)
    : ordinal_(ordinal),
      kernels_(std::move(kernels)),
      up_(std::make_shared<Queue>(ordinal)),
      down_(std::make_shared<Queue>(ordinal)),
      staging_(pinnedPool()),
      landing_(pinnedPool()) {}

Tile Transfers::stage(const Box& box, SampleType type) {
    while (uploads_.size() > 1) uploads_.pop_front();
    return tileFrom(staging_, box, type);
}

void Transfers::send(const Tile& staged, const View& to) {
    // The kernels' stream may not have reached the allocation of `to`, so the copy lands beside it first.
    const Tile landed = up_->allocate(staged.box, staged.type, kernels_);
    const auto flight = std::make_shared<Flight>(staged, Tile{});
    up_->copy(staged, landed, cudaMemcpyHostToDevice);
    kernels_->follow(*up_, flight->over);
    kernels_->copy(landed, to, cudaMemcpyDeviceToDevice);
    // So no more than two landed tiles wait for the kernels.
    check(cudaEventRecord(flight->over.get(), kernels_->stream()));
    uploads_.push_back(flight);
}

Arrival Transfers::startDownload(const Tile& tile) {
    const auto flight = std::make_shared<Flight>(tileFrom(landing_, tile.box, tile.type), tile);
    down_->follow(*kernels_, flight->over);
    down_->copy(tile, flight->host, cudaMemcpyDeviceToHost);
    check(cudaEventRecord(flight->over.get(), down_->stream()));
    return [flight, ordinal = ordinal_] {
        check(cudaSetDevice(ordinal));
        check(cudaEventSynchronize(flight->over.get()));
        return flight->host;
    };
}

} // namespace reticle
