#pragma once

#include "filters/common/items.h"

namespace reticle {

struct Module;

/// One stain's optical density: a weighted sum of those of red, green and blue.
struct StainTask {
    View input, output;
    std::array<float, 3> weights;
    float white;
    float darkest; ///< What stands in for 0, whose density is infinite.

    Box domain() const { return output.box; }
    double cost() const { return 150; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        float density = 0;
        for (int colour = 0; colour < 3; ++colour)
            density -= weights[colour] * std::log10(std::max(float(sampleAt(input, x, y, z, colour)), darkest) / white);
        Grid<float>(output).at(x, y, z) = density;
    }
};

using StainTasks = ItemTasks<StainTask>;

Module stainsModule();

} // namespace reticle
