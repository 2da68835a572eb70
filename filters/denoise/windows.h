#pragma once

#include "core/image/tile.h"
#include "filters/common/fast_math.h"

/// Filters that look at a whole window. Each is written once, for `Lanes` pixels side by side: one on a GPU, and a
/// vector's worth on the CPU. The driver pads the input, converts it to float, and rounds the results.
namespace reticle {

struct Window {
    RETICLE_SHARED const float* at(int dx, int dy, int dz, int c = 0) const {
        return centre + dx + dy * rowStride + dz * planeStride + c * channelStride;
    }

    const float* centre;
    Index rowStride, planeStride, channelStride;
};

/// The views are of one time point, and of `Function::channels` channels.
template <class Function>
struct WindowTask {
    View input, output;
    Function function;
};

/// Buades, Coll and Morel (2011): the mean of a window, weighted by how alike the patches round its pixels are.
template <int Channels>
struct NonLocalMeans {
    static constexpr int channels = Channels, largestPatch = 7;
    static constexpr float largestExcess = 100; ///< Beyond it, a weight is 0.

    Radius search, patch;
    float scale; ///< A weight is 2^-(the sum of the scaled differences' squares, less `allowance`).
    float allowance;

    Radius reach() const { return {search.x + patch.x, search.y + patch.y, search.z + patch.z}; }

    RETICLE_SHARED float weightOf(float distance) const {
        const float excess = distance - allowance, weight = fast::exp2(excess > 0 ? -excess : 0);
        return excess < largestExcess ? weight : 0;
    }

    RETICLE_SHARED float distanceTo(const Window& window, int dx, int dy, int dz) const {
        float sum = 0;
        for (int c = 0; c < Channels; ++c)
            for (int pz = -patch.z; pz <= patch.z; ++pz)
                for (int py = -patch.y; py <= patch.y; ++py) {
                    const float *own = window.at(0, py, pz, c), *other = window.at(dx, dy + py, dz + pz, c);
                    for (int px = -patch.x; px <= patch.x; ++px) {
                        const float difference = (own[px] - other[px]) * scale;
                        sum += difference * difference;
                    }
                }
        return sum;
    }

    /// For one pixel. The fast kernels share the sums between neighbours.
    RETICLE_SHARED void operator()(const Window& window, float (&results)[Channels][1]) const {
        float total = 0, shifts[Channels] = {};
        for (int dz = -search.z; dz <= search.z; ++dz)
            for (int dy = -search.y; dy <= search.y; ++dy)
                for (int dx = -search.x; dx <= search.x; ++dx) {
                    const float weight = weightOf(distanceTo(window, dx, dy, dz));
                    total += weight;
                    for (int c = 0; c < Channels && weight > 0; ++c)
                        shifts[c] += weight * (*window.at(dx, dy, dz, c) - *window.at(0, 0, 0, c));
                }
        for (int c = 0; c < Channels; ++c) results[c][0] = *window.at(0, 0, 0, c) + (total > 0 ? shifts[c] / total : 0);
    }
};

/// Davis and Rosenfeld (1978): the mean of the pixels whose values are nearest to the centre's, with all that tie.
struct NearestNeighbours {
    static constexpr int channels = 1;

    Radius radius;
    int neighbours;

    Radius reach() const { return radius; }
    double cost() const { return 32.0 * 5 * double(radius.count()); }

    /// Gives `visit` each lane with a neighbour's difference from the centre.
    template <int Lanes, class Visit>
    RETICLE_SHARED void forEachDifference(const Window& window, const Visit& visit) const {
        for (int dz = -radius.z; dz <= radius.z; ++dz)
            for (int dy = -radius.y; dy <= radius.y; ++dy)
                for (int dx = -radius.x; dx <= radius.x; ++dx) {
                    const float* other = window.at(dx, dy, dz);
                    for (int i = 0; i < Lanes; ++i) visit(i, other[i] - window.centre[i]);
                }
    }

    template <int Lanes>
    RETICLE_SHARED void operator()(const Window& window, float (&results)[1][Lanes]) const {
        // The bits of a magnitude sort as it does, so the furthest neighbour's are found one by one.
        const auto bitsOf = [](float difference) { return bitCast<std::int32_t>(difference) & INT32_MAX; };
        std::int32_t furthest[Lanes] = {};
        for (std::int32_t bit = 1 << 30; bit > 0; bit >>= 1) {
            int nearer[Lanes] = {};
            forEachDifference<Lanes>(
                window, [&](int i, float difference) { nearer[i] += bitsOf(difference) < (furthest[i] | bit); });
            for (int i = 0; i < Lanes; ++i) furthest[i] |= nearer[i] < neighbours ? bit : 0;
        }
        float sums[Lanes] = {}, counts[Lanes] = {};
        forEachDifference<Lanes>(window, [&](int i, float difference) {
            constexpr std::int32_t largestFinite = 0x7F7FFFFF;
            const bool taken = bitsOf(difference) <= (furthest[i] < largestFinite ? furthest[i] : largestFinite);
            sums[i] += taken ? difference : 0;
            counts[i] += taken ? 1.f : 0.f;
        });
        for (int i = 0; i < Lanes; ++i) results[0][i] = window.centre[i] + (counts[i] > 0 ? sums[i] / counts[i] : 0);
    }
};

template <class... Functions>
struct WindowFunctions {};
using AllWindowFunctions = WindowFunctions<NonLocalMeans<1>, NonLocalMeans<3>, NearestNeighbours>;

} // namespace reticle
