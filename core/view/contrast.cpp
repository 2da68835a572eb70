#include "core/view/contrast.h"

#include "core/engine/engine.h"
#include "core/operation/primaries.h"

namespace reticle {

namespace {

/// `patches` stretches of `length`, spread along an axis; or all of it, if it is no longer than they are.
/// Each lies in its own share of the axis, from its start for a `shift` of 0 to its end for 1.
std::vector<Range> spread(Index size, Index patches, Index length, double shift) {
    if (size <= patches * length) return {{0, size}};
    std::vector<Range> ranges;
    for (Index i = 0; i < patches; ++i) {
        const Index room = size / patches - length, begin = i * size / patches + Index(shift * double(room));
        ranges.push_back({begin, begin + length});
    }
    return ranges;
}

/// Some indices from the first to the last; all, if there are no more than `most`.
std::vector<Index> evenly(Index size, Index most) {
    const Index count = std::min(size, most);
    std::vector<Index> indices;
    for (Index i = 0; i < count; ++i) indices.push_back(count == 1 ? 0 : i * (size - 1) / (count - 1));
    return indices;
}

/// The patches of each of some planes: a million pixels of a single one, and two million of a stack or a series.
std::vector<std::vector<Box>> fixedSample(const Size& size, Range channels) {
    constexpr Index mostPlanes = 256, mostPixels = 1 << 21;
    // A filter may need a pass over each time point, and a video a jump to it.
    const bool small = size.x * size.y * size.z * size.t <= mostPixels;
    const std::vector<Index> times = evenly(size.t, small        ? mostPlanes / std::min(size.z, mostPlanes)
                                                    : size.z > 1 ? 4
                                                                 : 8);
    const std::vector<Index> depths = evenly(size.z, mostPlanes / std::ssize(times));
    const Index count = std::ssize(times) * std::ssize(depths), across = count <= 28 ? 3 : count <= 64 ? 2 : 1;
    const Index length = std::min<Index>(Index(std::sqrt(double(mostPixels) / double(count))) / across, 340);

    std::vector<std::vector<Box>> planes;
    for (const Index t : times)
        for (const Index z : depths) {
            // From plane to plane the patches move, by the steps of Roberts's R2 sequence, and so cover the field.
            const auto shift = [&](double step) { return std::fmod(0.5 + step * double(planes.size()), 1.0); };
            const auto rows = spread(size.y, across, length, shift(0.5698403)),
                       columns = spread(size.x, across, length, shift(0.7548777));
            std::vector<Box>& patches = planes.emplace_back();
            for (const Range y : rows)
                for (const Range x : columns) patches.push_back({x, y, Range::at(z), channels, Range::at(t)});
        }
    return planes;
}

/// The largest volume that is searched for a contrast when its sample is flat.
constexpr Index mostSearched = Index(1) << 28;

/// A function that adds a box's samples to any kind of bins.
auto countingIn(Engine& engine, const StepOutput& stepOutput, const Box& box, Progress& progress) {
    return [&engine, stepOutput, box, &progress]<class Bins>(const Bins& bins, std::span<std::uint64_t> counts) {
        engine.stream(stepOutput, box, progress, [&](const View& unit) {
            engine.device().run(CountTask<Bins>{{&unit, 1}, bins, counts}, progress);
        });
    };
}

Interval sampledRange(Engine& engine, const StepOutput& stepOutput, Range channels, Progress& progress) {
    const ImageInfo& image = stepOutput.image();
    const auto planes = fixedSample(image.size, channels);
    std::vector<Tile> tiles;
    std::vector<size_t> firstTiles;
    for (const std::vector<Box>& patches : planes) {
        const auto stage = progress.part(firstTiles.size(), planes.size());
        firstTiles.push_back(tiles.size());
        for (const Box& patch : patches)
            tiles.push_back(inRec709(engine.device(), image, engine.pull(stepOutput, patch, progress), progress));
    }
    firstTiles.push_back(tiles.size());
    const std::vector<View> views(tiles.begin(), tiles.end());
    const auto counting = [&](std::span<const View> some) {
        return [&, some](const DigitBins& bins, std::span<std::uint64_t> counts) {
            engine.device().run(CountTask<DigitBins>{some, bins, counts}, progress);
        };
    };

    // The lights of a scene outshine the rest by far, and black is black.
    const bool scene = image.rgb && isFloat(image.type);
    // Each group of neighbouring planes has its own percentiles, so that many dim ones do not outvote the few in focus.
    // It has enough samples that a hot pixel is none of them.
    constexpr Index mostGroups = 16, leastSamples = 4096;
    const Index samples = std::ssize(tiles) * tiles.front().box.count();
    const auto groups = size_t(std::clamp<Index>(std::min(samples / leastSamples, std::ssize(planes)), 1, mostGroups));
    std::optional<Interval> all;
    for (size_t group = 0; group < groups; ++group) {
        const size_t begin = firstTiles[group * planes.size() / groups],
                     end = firstTiles[(group + 1) * planes.size() / groups];
        if (const auto own = quantiles(views.front().type, {0.001, scene ? 0.98 : 0.999},
                                       counting(std::span(views).subspan(begin, end - begin))))
            all = all ? Interval{std::min(all->low, own->low), std::max(all->high, own->high)} : own;
    }
    Interval range = all.value_or(Interval{});
    // A few spots on a flat ground may still have a hot pixel among them.
    if (range.width() == 0) range = robustRange(views.front().type, {0.00001, 0.99999}, counting(views));
    // Or the sample may have missed them all.
    const Box volume = image.box().with(Axis::C, channels).with(Axis::T, {0, 1});
    if (range.width() == 0 && volume.count() <= mostSearched)
        range = robustRange(image.type, {0.00001, 0.99999}, countingIn(engine, stepOutput, volume, progress));
    if (scene) range.low = std::min(range.low, 0.0);
    return range.width() > 0 ? range : Interval{std::min(range.low, 0.0), range.high > 0 ? range.high : 1};
}

} // namespace

Interval automaticRange(Engine& engine, const StepOutput& stepOutput, Index channel, Progress& progress) {
    const ImageInfo& image = stepOutput.image();
    if (image.indexed && !image.channel(0).isRamp())
        return {0, double(std::max<size_t>(image.channel(0).colours.size(), 2) - 1)};
    if (image.content == Content::Picture || (image.rgb && image.type == SampleType::UInt8))
        return fullScale(image.type);

    const Range channels = image.colourGroup(channel);
    const Key key = stepOutput.step().key.with("contrast", channels);
    if (const auto known = engine.cache().prepared(key)) return *static_cast<const Interval*>(known.get());
    const Interval range = sampledRange(engine, stepOutput, channels, progress);
    engine.cache().add(key, Prepared{std::make_shared<Interval>(range)});
    return range;
}

Display settled(Display display, Engine& engine, const StepOutput& stepOutput, Progress& progress) {
    for (const Index channel : display.visibleChannels(stepOutput.image())) {
        ChannelDisplay& shown = display.channels[channel];
        if (!shown.range) shown.range = automaticRange(engine, stepOutput, channel, progress);
        shown.gamma = display.gammaOf(stepOutput.image(), channel);
    }
    return display;
}

LayerStack settled(LayerStack stack, Engine& engine, const Plan& plan, Progress& progress, size_t first) {
    for (Layer& layer : std::span(stack.layers).subspan(first))
        if (!showsAsLabels(plan[layer.node]))
            layer.display = settled(layer.display, engine, {plan, layer.node}, progress);
    return stack;
}

Histogram histogramOf(Engine& engine, const StepOutput& stepOutput, const Box& box, Progress& progress) {
    const auto count = countingIn(engine, stepOutput, box, progress);
    const SampleType type = stepOutput.image().type;
    const Interval shown = automaticRange(engine, stepOutput, box.c.begin, progress);
    const Interval all = quantiles(type, {0, 1}, count).value_or(shown);
    Histogram histogram = Histogram::over({std::clamp(all.low, shown.low - shown.width(), shown.low),
                                           std::clamp(all.high, shown.high, shown.high + shown.width())},
                                          type);
    count(histogram.bins(), histogram.counts);
    return histogram;
}

} // namespace reticle
