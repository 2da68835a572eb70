#pragma once

#include "core/image/display_task.h"
#include "core/operation/device.h"
#include "filters/common/items.h"

namespace reticle {

/// A MixColoursTask of one time point, pixel by pixel.
struct MixPixelsTask {
    MixColoursTask task;

    Box domain() const { return task.output.box; }
    double cost() const { return 60; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Triple colour{sampleAt(task.input, x, y, z, 0), sampleAt(task.input, x, y, z, 1),
                            sampleAt(task.input, x, y, z, 2)};
        for (int c = 0; c < int(task.output.box.c.size()); ++c)
            Grid<float>(task.output).at(x, y, z, c) =
                float(c < 3 ? dot(task.weights[c], colour) : sampleAt(task.input, x, y, z, c));
    }
};

/// The kernel for MixColoursTask, on any device that has the one for MixPixelsTask.
inline void mixColours(Device& device, const MixColoursTask& task, Progress& progress) {
    device.run(MixPixelsTask{task}, progress);
}

} // namespace reticle
