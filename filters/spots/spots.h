#pragma once

#include "filters/common/items.h"

namespace reticle {

struct Module;

/// Marks the samples above a level that no neighbour is above.
struct MaximaTask {
    View input, output;
    double level;
    int reachZ;

    Box domain() const { return output.box; }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const float> in(input);
        const float value = in.at(x, y, z);
        bool greatest = value > level;
        for (int dz = -reachZ; greatest && dz <= reachZ; ++dz)
            for (int dy = -1; dy <= 1; ++dy)
                for (int dx = -1; dx <= 1; ++dx) greatest = greatest && in.nearest(x + dx, y + dy, z + dz) <= value;
        Grid<std::uint8_t>(output).at(x, y, z) = greatest;
    }
};

using SpotTasks = ItemTasks<MaximaTask>;

Module spotsModule();

} // namespace reticle
