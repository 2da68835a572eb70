#include "filters/nuclei/diameter.h"

#include "core/base/quantile.h"
#include "filters/nuclei/scaled_network.h"
#include "filters/nuclei/tasks.h"

namespace reticle {
namespace {

/// A window has so many of the network's pixels along a side.
constexpr Index windowSide = 256;

/// So long a part of an axis round a place, as far as there is room.
Range around(Index middle, Index length, Range whole) {
    const Index begin = std::max(std::min(middle - length / 2, whole.end - length), whole.begin);
    return {begin, std::min(begin + length, whole.end)};
}

double varianceOf(const View& host) {
    double sum = 0, squares = 0, count = 0;
    forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = host.box.x.begin; x < host.box.x.end && y % 4 == 0; x += 4)
            if (const double value = host.at(x, y, z, c, t); std::isfinite(value)) {
                sum += value;
                squares += value * value;
                ++count;
            }
    });
    return count > 0 ? squares / count - sum * sum / count / count : 0;
}

/// Of some windows that are spread over the volume, the few with the most contrast.
std::vector<Box> busiestWindows(Context& context, const Box& volume) {
    const Size counts{std::clamp<Index>(volume.x.size() / windowSide, 1, 8),
                      std::clamp<Index>(volume.y.size() / windowSide, 1, 8), std::min<Index>(volume.z.size(), 7)};
    std::vector<std::pair<double, Box>> windows;
    for (const Box& cell : cellsOver(Box::whole(counts), {})) {
        Box window = volume;
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
            window[axis] = around((2 * cell[axis].begin + 1) * volume[axis].size() / (2 * counts[axis]),
                                  axis == Axis::Z ? 1 : windowSide, volume[axis]);
        windows.emplace_back(-varianceOf(context.device().download(context.pull(0, window, Keep::ForOthers))), window);
    }
    std::ranges::stable_sort(windows, {}, [](const auto& window) { return window.first; });
    std::vector<Box> busiest;
    for (size_t index = 0; index < std::clamp<size_t>(windows.size() / 2, 1, 3); ++index)
        busiest.push_back(windows[index].second);
    return busiest;
}

/// What the network makes of the windows at one scale.
struct Sighting {
    double diameter = usualDiameter; ///< In its own pixels.
    double cover = 0;                ///< The share of the pixels that it is sure lie deep in a nucleus.
};

Sighting sightingAt(Context& context, const Box& volume, SampleType type, std::span<const Box> windows, Index bin) {
    const ScaledNetwork network(context, volume, type, 1 / double(bin));
    std::vector<double> logarithms;
    Index pixels = 0;
    for (Box window : windows) {
        for (const Axis axis : {Axis::X, Axis::Y})
            window[axis] = around((window[axis].begin + window[axis].end) / 2, bin * windowSide, volume[axis]);
        const Tile maps = network.mapsOfWindow(window);
        const auto at = [&](NucleiMap map, Index x, Index y) { return maps.at(x, y, 4 * Index(map)); };
        for (Index y = maps.box.y.begin; y < maps.box.y.end; ++y)
            for (Index x = maps.box.x.begin; x < maps.box.x.end; ++x, ++pixels)
                if (at(NucleiMap::Foreground, x, y) > 2 && at(NucleiMap::Height, x, y) > 0.4)
                    logarithms.push_back(at(NucleiMap::LogDiameter, x, y));
        if (window.x == volume.x && window.y == volume.y && volume.z.size() == 1) break;
    }
    if (logarithms.size() < 4) return {};
    return {usualDiameter * std::exp2(quantileOf(logarithms, 0.5)), double(logarithms.size()) / double(pixels)};
}

double findDiameter(Context& context, const Box& volume, SampleType type) {
    const Progress::Stage uncounted(context.progress(), 0, 0);
    const std::vector<Box> windows = busiestWindows(context, volume);
    Sighting best = sightingAt(context, volume, type, windows, 1);
    if (best.cover == 0 || best.diameter > ScaledNetwork::diameters.high)
        for (Index bin = 2; bin <= 8; bin *= 2) {
            const Sighting coarser = sightingAt(context, volume, type, windows, bin);
            if (coarser.cover == 0 || coarser.diameter < 0.4 * ScaledNetwork::diameters.high) continue;
            // Binned far enough, the light of an empty field looks like one nucleus that fills it.
            const auto side = double(std::min(volume.x.size(), volume.y.size()));
            if (best.cover == 0 && coarser.diameter * double(bin) > 0.75 * side) continue;
            best = {coarser.diameter * double(bin), coarser.cover};
            if (coarser.diameter <= ScaledNetwork::diameters.high) break;
        }
    return std::clamp(std::round(best.diameter), 4.0, 500.0);
}

} // namespace

double diameterOfNuclei(Context& context, const Box& volume, SampleType type) {
    return *context.cacheOnDevice(keyOf("diameter of nuclei", volume), 0,
                                  [&] { return findDiameter(context, volume, type); });
}

} // namespace reticle
