#pragma once

#include "core/operation/device.h"
#include "gpu/transfers.h"

namespace reticle {

/// One GPU's streams and memory, with no kernels yet.
///
/// Its tiles are padded and aligned by the image's own x, so kernels may load and store four samples at once from any
/// x that is a multiple of 4, as long as one of the four is in the tile.
class CudaDevice final : public Device {
public:
    /// Starts no context, so the budget is judged from all of the memory rather than from what is free.
    static Traits describe(int ordinal);

    explicit CudaDevice(int ordinal);

    void attach() override { check(cudaSetDevice(ordinal_)); }
    Tile allocate(const Box& box, SampleType type) override { return queue_->allocate(box, type, queue_); }
    void upload(const View& host, const View& to) override { queue_->copy(host, to, cudaMemcpyHostToDevice); }
    Tile download(const Tile& tile) override;
    Tile stage(const Box& box, SampleType type) override;
    void send(const Tile& staged, const View& to) override;
    Arrival startDownload(const Tile& tile) override;
    void copy(const View& from, const View& to) override { queue_->copy(from, to, cudaMemcpyDeviceToDevice); }
    void clear(const View& view) override { queue_->clear(view); }
    std::unique_ptr<Stopwatch> startStopwatch() override;
    std::unique_ptr<SharedBuffer> share(unsigned pixelBuffer) override;

    /// Waits for the stream, and copies a tile of one row into host memory.
    void fetch(const Tile& row, void* to) const;

    cudaStream_t stream() const { return queue_->stream(); }
    void wait() const { check(cudaStreamSynchronize(stream())); }
    int multiprocessors() const { return multiprocessors_; }
    /// The most shared memory that a block may ask for.
    size_t sharedBytes() const { return sharedBytes_; }
    /// Whether one instruction takes the lesser of two pairs of 16 bits. Elsewhere that takes longer than two.
    bool comparesPairs() const { return comparesPairs_; }

private:
    int ordinal_;
    /// Tiles share it, since they are freed on its stream.
    std::shared_ptr<const Queue> queue_;
    Transfers transfers_;
    int multiprocessors_ = 0, sharedBytes_ = 0;
    bool comparesPairs_ = false;
};

} // namespace reticle
