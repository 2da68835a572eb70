#pragma once

#include "core/operation/device.h"

namespace reticle {

/// The CPU's memory and clock, with no filter's kernels yet.
class HostDevice final : public Device {
public:
    explicit HostDevice(std::string id);

    Tile allocate(const Box& box, SampleType type) override { return hostTile(box, type); }
    void upload(const View& host, const View& to) override { copyOverlap(host, to); }
    Tile download(const Tile& tile) override { return tile; }
    void copy(const View& from, const View& to) override { copyOverlap(from, to); }
    void clear(const View& view) override;
    std::unique_ptr<Stopwatch> startStopwatch() override;
};

} // namespace reticle
