#pragma once

#include "core/base/order_key.h"
#include "filters/common/grid.h"

namespace reticle {

struct Module;

/// One pass over one channel, or over three that share their weights.
struct BilateralTask {
    View input, output;
    Radius radius;
    /// A neighbour's weight is 2^-((spaceScale · offset)² + (rangeScale · difference)²).
    double spaceScale[3]{};
    double rangeScale = 0;

    RETICLE_SHARED int channels() const { return int(output.box.c.size()); }

    /// Whether float32 arithmetic is enough.
    bool suitsFloat() const { return fitsFloat(input.type) && rangeScale > 1e-30 && rangeScale < 1e30; }
};

/// One pixel, in double precision and with a test for every value that is not finite. The fast kernels have neither,
/// and turn to this for wide types and wherever their result is not finite.
template <class T>
RETICLE_SHARED void bilateralCarefully(const BilateralTask& task, int x, int y, int z) {
    const Grid<const T> in(task.input);
    const int channels = task.channels();
    double centre[3]{}, sums[3]{}, weights = 0;
    bool finite = true;
    for (int c = 0; c < channels; ++c) {
        centre[c] = in.at(x, y, z, c);
        finite = finite && isFinite(centre[c]);
    }
    for (int dz = -task.radius.z; finite && dz <= task.radius.z; ++dz)
        for (int dy = -task.radius.y; dy <= task.radius.y; ++dy)
            for (int dx = -task.radius.x; dx <= task.radius.x; ++dx) {
                const double sx = dx * task.spaceScale[0], sy = dy * task.spaceScale[1], sz = dz * task.spaceScale[2];
                double differences[3]{}, exponent = sx * sx + sy * sy + sz * sz;
                for (int c = 0; c < channels; ++c) {
                    differences[c] = in.nearest(x + dx, y + dy, z + dz, c) - centre[c];
                    exponent += (differences[c] * task.rangeScale) * (differences[c] * task.rangeScale);
                }
                if (!isFinite(exponent)) continue;
                const double weight = std::exp2(-exponent);
                weights += weight;
                for (int c = 0; c < channels; ++c) sums[c] += weight * differences[c];
            }
    for (int c = 0; c < channels; ++c)
        Grid<T>(task.output).at(x, y, z, c) = roundTo<T>(finite ? centre[c] + sums[c] / weights : centre[c]);
}

void bilateralOnCpu(const BilateralTask& task, class Progress& progress);

Module bilateralModule();

} // namespace reticle
