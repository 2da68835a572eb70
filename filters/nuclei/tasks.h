#pragma once

#include "filters/common/fast_math.h"
#include "filters/common/items.h"

namespace reticle {

/// The value round a pixel of a grid that is `scale` times as fine as the one that `valueAt` reads: linear between
/// the pixels or, on a coarser grid, their mean under a triangle.
template <class ValueAt>
RETICLE_SHARED float rescaledAt(int x, int y, double scale, const ValueAt& valueAt) {
    if (scale == 1) return valueAt(x, y);
    const double u = (x + 0.5) / scale - 0.5, v = (y + 0.5) / scale - 0.5, reach = scale < 1 ? 1 / scale : 1;
    float sum = 0, weights = 0;
    for (int row = int(std::floor(v - reach)) + 1; row < v + reach; ++row)
        for (int column = int(std::floor(u - reach)) + 1; column < u + reach; ++column) {
            const auto weight = float((reach - std::fabs(row - v)) * (reach - std::fabs(column - u)));
            sum += weight * valueAt(column, row);
            weights += weight;
        }
    return sum / weights;
}

/// Makes the network's input from one plane of grey or RGB, as `compressed` in training/examples.py does. Each
/// square of 2 × 2 of its pixels becomes four channels.
struct EnterTask {
    View image, output;
    double scale, low, gain;

    Box domain() const { return output.box.with(Axis::Z, {0, 4 * image.box.c.size()}); }
    double cost() const { return scale == 1 ? 40 : 100 + 150 / (scale * scale); }

    RETICLE_SHARED void operator()(int x, int y, int channel) const {
        const float value = visitType(image.type, [&]<class T>(T) {
            const Grid<const T> in(image);
            return rescaledAt(2 * x + channel % 2, 2 * y + channel / 2 % 2, scale, [&](int u, int v) {
                const auto own = float((in.nearest(u, v, in.z0, channel / 4) - low) * gain);
                return own > -0.5f ? std::min(own, 100.f) : own <= -0.5f ? -0.5f : 0;
            });
        });
        const float compressed = value > 1 ? 1 + 0.69314718f * fast::log2(value) : value;
        for (int copy = channel; copy < 12; copy += 4 * int(image.box.c.end - image.box.c.begin))
            Grid<float>(output).at(x, y, copy) = compressed - 0.5f;
    }
};

/// The network gives the logarithm of a diameter over this one.
inline constexpr double usualDiameter = 24;

/// The three maps that the network gives, each in four channels.
enum class NucleiMap { Foreground, Height, LogDiameter };

/// On the image's grid: 0 in the background, and in a nucleus a height that rises to about 1 in its middle.
struct LeaveTask {
    View maps, output;
    double scale;
    /// The height grows with the diameter, so that in a stack it peaks in a nucleus's widest slice.
    bool weighsBySize;

    Box domain() const { return output.box; }
    double cost() const { return scale == 1 ? 30 : 200 + 300 * scale * scale; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const float> in(maps);
        const auto valueOf = [&](NucleiMap map) {
            return rescaledAt(x, y, 1 / scale, [&](int u, int v) {
                u = clampTo(u, 2 * in.x0, 2 * in.x1);
                v = clampTo(v, 2 * in.y0, 2 * in.y1);
                return in.at(u / 2, v / 2, 4 * int(map) + v % 2 * 2 + u % 2);
            });
        };
        const float size = weighsBySize ? fast::exp2(fast::clip(valueOf(NucleiMap::LogDiameter), -4, 4)) : 1;
        Grid<float>(output).at(x, y, z) =
            valueOf(NucleiMap::Foreground) > 0 ? size * std::max(valueOf(NucleiMap::Height), 1e-3f) : 0;
    }
};

using NucleiTasks = ItemTasks<EnterTask, LeaveTask>;

} // namespace reticle
