#pragma once

#include "filters/common/items.h"

namespace reticle {

/// Gives each label another, from a list whose labels ascend and has all that occur.
struct RenumberTask {
    struct Entry {
        std::uint32_t label, number;
    };

    View labels, output;
    const Entry* entries;
    int count;

    Box domain() const { return output.box; }
    double cost() const { return 60; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const std::uint32_t label = Grid<const std::uint32_t>(labels).at(x, y, z);
        Grid<std::uint32_t>(output).at(x, y, z) = label == 0 ? 0 : entryFor(label, entries, count).number;
    }
};

/// Fills one row with the mean across a line, interpolated linearly in the input's plane.
struct AlongLineTask {
    /// A place on the line, and the step across it, in pixels.
    struct Station {
        float x, y, acrossX, acrossY;
    };

    View input, output;
    const Station* stations; ///< For each x of the output.
    int width;

    Box domain() const { return output.box; }
    double cost() const { return 100.0 * width; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Station station = stations[x];
        const Grid<const std::byte> in(input);
        double sum = 0;
        for (int step = 0; step < width; ++step) {
            const float aside = float(step) - float(width - 1) / 2;
            const float u = station.x + aside * station.acrossX, v = station.y + aside * station.acrossY;
            const int left = int(std::floor(u)), top = int(std::floor(v));
            for (int corner = 0; corner < 4; ++corner) {
                const int i = left + corner % 2, j = top + corner / 2;
                const double weight = (1 - std::fabs(double(u) - i)) * (1 - std::fabs(double(v) - j));
                if (weight > 0) sum += weight * sampleAt(input, clampTo(i, in.x0, in.x1), clampTo(j, in.y0, in.y1), z);
            }
        }
        Grid<float>(output).at(x, y, z) = float(sum / width);
    }
};

using TrackTasks = ItemTasks<RenumberTask, AlongLineTask>;

} // namespace reticle
