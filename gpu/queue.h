#pragma once

#include "core/image/tile.h"
#include "gpu/handle.h"

namespace reticle {

using Event = Handle<cudaEvent_t, cudaEventDestroy>;

/// A stream, and the memory that is allocated in its order.
class Queue {
public:
    explicit Queue(int ordinal);
    ~Queue();
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    cudaStream_t stream() const { return stream_.get(); }

    /// Laid out as CudaDevice promises. It is freed in the order of the queue that uses it last.
    Tile allocate(const Box& box, SampleType type, std::shared_ptr<const Queue> lastUser) const;
    /// Copies where the boxes overlap.
    void copy(const View& from, const View& to, cudaMemcpyKind kind) const;
    void clear(const View& view) const;
    /// Makes what comes next wait for what the other has been given, which `mark` then stands for.
    void follow(const Queue& other, const Event& mark) const;

private:
    Handle<cudaMemPool_t, cudaMemPoolDestroy> pool_;
    Handle<cudaStream_t, cudaStreamDestroy> stream_;
};

/// The first channel and time point of a view, as CUDA's 3D copies take it.
cudaPitchedPtr pitchedPointer(const View& view);

} // namespace reticle
