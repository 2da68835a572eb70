#pragma once

#include "filters/common/items.h"

/// Contrast-limited adaptive histogram equalisation (Zuiderveld 1994), on tiles that start at the image's origin.
namespace reticle {

struct Module;

/// A histogram, and then a curve, for each of a box of tiles.
struct Tiling {
    static constexpr int bins = 256;

    RETICLE_SHARED Index indexOf(int x, int y, int z) const {
        return (((z - tiles.z.begin) * tiles.y.size() + y - tiles.y.begin) * tiles.x.size() + x - tiles.x.begin) * bins;
    }
    /// From 0 to `bins`.
    RETICLE_SHARED double placeOf(double value) const {
        return std::clamp((value - low) * binsPerValue, 0.0, double(bins));
    }

    Box tiles;
    int side[3];
    double low, binsPerValue;
    std::uint32_t* counts;
    float* curves; ///< At the upper end of each bin.
};

struct CountTilesTask {
    View input;
    Tiling tiling;

    Box domain() const { return input.box; }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const double value = sampleAt(input, x, y, z);
        if (std::isnan(value)) return;
        const Index tile = tiling.indexOf(x / tiling.side[0], y / tiling.side[1], z / tiling.side[2]);
        shared::increment(tiling.counts[tile + std::min(int(tiling.placeOf(value)), Tiling::bins - 1)]);
    }
};

struct CurvesTask {
    Tiling tiling;
    double limit;

    Box domain() const { return tiling.tiles; }
    double cost() const { return 30 * Tiling::bins; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Index first = tiling.indexOf(x, y, z);
        const std::uint32_t* counts = tiling.counts + first;
        double total = 0, kept = 0, below = 0;
        for (int bin = 0; bin < Tiling::bins; ++bin) total += counts[bin];
        const double most = limit * total / Tiling::bins;
        for (int bin = 0; bin < Tiling::bins; ++bin) kept += std::min<double>(counts[bin], most);
        // The clipped counts are redistributed evenly.
        for (int bin = 0; bin < Tiling::bins; ++bin) {
            below += std::min<double>(counts[bin], most) + (total - kept) / Tiling::bins;
            tiling.curves[first + bin] = float(total > 0 ? below / total : (bin + 1.0) / Tiling::bins);
        }
    }
};

/// Blends the curves of the tiles whose centres lie round a pixel.
struct EqualiseTask {
    View input, output;
    Tiling tiling;
    int last[3]; ///< The image's last tile.

    Box domain() const { return output.box; }
    double cost() const { return 400; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const double value = sampleAt(input, x, y, z);
        float& result = Grid<float>(output).at(x, y, z);
        result = float(value);
        if (std::isnan(value)) return;
        const double place = tiling.placeOf(value);
        const int bin = std::min(int(place), Tiling::bins - 1), pixel[3] = {x, y, z};
        int before[3];
        double share[3], sum = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const double between = std::clamp((pixel[axis] + 0.5) / tiling.side[axis] - 0.5, 0.0, double(last[axis]));
            before[axis] = int(between);
            share[axis] = between - before[axis];
        }
        for (int corner = 0; corner < 8; ++corner) {
            const int i = corner & 1, j = corner >> 1 & 1, k = corner >> 2;
            const double weight =
                (i ? share[0] : 1 - share[0]) * (j ? share[1] : 1 - share[1]) * (k ? share[2] : 1 - share[2]);
            if (weight == 0) continue;
            const float* curve = tiling.curves + tiling.indexOf(before[0] + i, before[1] + j, before[2] + k);
            const double lower = bin > 0 ? curve[bin - 1] : 0;
            sum += weight * (lower + (place - bin) * (curve[bin] - lower));
        }
        result = float(std::min(sum, 1.0));
    }
};

using ClaheTasks = ItemTasks<CountTilesTask, CurvesTask, EqualiseTask>;

Module claheModule();

} // namespace reticle
