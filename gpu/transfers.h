#pragma once

#include <deque>

#include "core/base/block_pool.h"
#include "core/operation/device.h"
#include "gpu/queue.h"

namespace reticle {

/// Copies between a GPU and pinned host memory, on two streams of their own, so that both run beside the kernels.
class Transfers {
public:
    Transfers(int ordinal, std::shared_ptr<const Queue> kernels);

    /// Pinning more would take longer than it saves.
    static bool suits(const Box& box, SampleType type) { return box.count() * bytesOf(type) <= 128 << 20; }

    Tile stage(const Box& box, SampleType type);
    void send(const Tile& staged, const View& to);
    Arrival startDownload(const Tile& tile);

private:
    struct Flight;

    int ordinal_;
    std::shared_ptr<const Queue> kernels_, up_, down_;
    BlockPool staging_, landing_;
    std::deque<std::shared_ptr<Flight>> uploads_;
};

} // namespace reticle
