#pragma once

#include "filters/raycast/raycast.h"

namespace reticle {

struct HostVoxels final : Voxels {
    /// Does the part of the task that does not concern the bounds.
    static void adopt(const VolumeTask& task) {
        if (task.volume.type == SampleType::Float32) {
            const std::span samples(reinterpret_cast<float*>(task.volume.data), task.volume.box.count());
            std::ranges::replace_if(samples, [](float value) { return !std::isfinite(value); }, task.background);
        }
        auto voxels = std::make_shared<HostVoxels>();
        voxels->tile = task.volume;
        *task.voxels = voxels;
    }

    static const View& of(const Voxels* voxels) { return static_cast<const HostVoxels*>(voxels)->tile; }

    Tile tile;
};

} // namespace reticle
