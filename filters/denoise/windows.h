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

    Radius search, patch;
    float scale; ///< A weight is 2^-(the sum of the scaled differences' squares, less `allowance`).
    float allowance;

    Radius reach() const { return {search.x + patch.x, search.y + patch.y, search.z + patch.z}; }

    template <int Lanes>
    RETICLE_SHARED void distances(const Window& window, int dx, int dy, int dz, float (&sums)[Lanes]) const {
        // Neighbouring lanes share the sums down their patches' columns.
        constexpr bool shares = Lanes > 1;
        float columns[shares ? Lanes + 2 * largestPatch : 1] = {};
        for (int c = 0; c < Channels; ++c)
            for (int pz = -patch.z; pz <= patch.z; ++pz)
                for (int py = -patch.y; py <= patch.y; ++py) {
                    const float *own = window.at(-patch.x, py, pz, c),
                                *other = window.at(dx - patch.x, dy + py, dz + pz, c);
                    for (int i = 0; i < Lanes + 2 * patch.x; ++i) {
                        const float difference = (own[i] - other[i]) * scale;
                        columns[shares ? i : 0] += difference * difference;
                    }
                }
        for (int i = 0; i < Lanes; ++i) sums[i] = columns[i];
        if constexpr (shares)
            for (int px = 1; px <= 2 * patch.x; ++px)
                for (int i = 0; i < Lanes; ++i) sums[i] += columns[i + px];
    }

    template <int Lanes>
    RETICLE_SHARED void operator()(const Window& window, float (&results)[Channels][Lanes]) const {
        float total[Lanes] = {}, shifts[Channels][Lanes] = {}, weights[Lanes];
        for (int dz = -search.z; dz <= search.z; ++dz)
            for (int dy = -search.y; dy <= search.y; ++dy)
                for (int dx = -search.x; dx <= search.x; ++dx) {
                    distances(window, dx, dy, dz, weights);
                    for (int i = 0; i < Lanes; ++i) {
                        const float excess = weights[i] - allowance, weight = fast::exp2(excess > 0 ? -excess : 0);
                        weights[i] = excess < 100 ? weight : 0;
                        total[i] += weights[i];
                    }
                    for (int c = 0; c < Channels; ++c) {
                        const float *own = window.at(0, 0, 0, c), *other = window.at(dx, dy, dz, c);
                        for (int i = 0; i < Lanes; ++i) {
                            const float shift = weights[i] * (other[i] - own[i]);
                            shifts[c][i] += weights[i] > 0 ? shift : 0;
                        }
                    }
                }
        for (int c = 0; c < Channels; ++c)
            for (int i = 0; i < Lanes; ++i)
                results[c][i] = window.at(i, 0, 0, c)[0] + (total[i] > 0 ? shifts[c][i] / total[i] : 0);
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
