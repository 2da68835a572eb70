#pragma once

#include "core/device.h"
#include "gpu/check.h"

namespace reticle {

/// One GPU's stream and memory pool, with no kernels yet.
///
/// Its tiles are padded and aligned by the image's own x, so kernels may load and store four samples at once from any
/// x that is a multiple of 4, as long as one of the four is in the tile.
class CudaDevice final : public Device {
public:
    /// Starts no context, so the budget is judged from all of the memory rather than from what is free.
    static Traits describe(int ordinal);

    explicit CudaDevice(int ordinal);

    Tile allocate(const Box& box, SampleType type) override;
    void upload(const View& host, const View& to) override { transfer(host, to, cudaMemcpyHostToDevice); }
    Tile download(const Tile& tile) override;
    void copy(const View& from, const View& to) override { transfer(from, to, cudaMemcpyDeviceToDevice); }
    void clear(const View& view) override;
    std::unique_ptr<Stopwatch> startStopwatch() override;
    std::unique_ptr<SharedBuffer> share(unsigned pixelBuffer) override;

    /// Waits for the stream, and copies a tile of one row into host memory.
    void fetch(const Tile& row, void* to) const;

    cudaStream_t stream() const;
    void wait() const { check(cudaStreamSynchronize(stream())); }
    int multiprocessors() const { return multiprocessors_; }

private:
    struct Queue;

    void transfer(const View& from, const View& to, cudaMemcpyKind kind) const;

    /// Tiles share it, since they are freed on its stream.
    std::shared_ptr<const Queue> queue_;
    int multiprocessors_ = 0;
};

/// The first channel and time point of a view, as CUDA's 3D copies take it.
cudaPitchedPtr pitchedPointer(const View& view);

} // namespace reticle
