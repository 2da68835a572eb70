#include "core/view/plane_painter.h"

#include <fmt/format.h>

#include <cmath>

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

/// Of the work of painting, that of finding the contrast.
constexpr double contrastShare = 0.1;

/// By channel: orange, cyan, yellow and violet.
constexpr std::array<Rgba, 4> maskColours{0xFF308AFF, 0xFFF0D030, 0xFF40E8F0, 0xFFFF70C0};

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

Tile uploadColours(Device& device, const std::vector<Rgb>& colours) {
    const Tile host = hostTile({{0, std::ssize(colours)}, {0, 1}}, SampleType::UInt32);
    std::ranges::transform(colours, host.row<Rgba>(0, 0, 0, 0),
                           [](Rgb c) { return Rgba(c[0] | c[1] << 8 | c[2] << 16); });
    Tile tile = device.allocate(host.box, host.type);
    device.upload(host, tile);
    return tile;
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

PlanePainter::PlanePainter(Engine& engine, const StepOutput& stepOutput, const Display& display, Index z, Index t,
                           Progress& progress)
    : engine_(engine), stepOutput_(stepOutput), progress_(progress), plane_(stepOutput.image().box()) {
    const ImageInfo& image = stepOutput.image();
    const std::vector<Index> visible = display.visibleChannels(image);
    plane_.z = Range::at(std::clamp<Index>(z, 0, image.size.z - 1));
    plane_.t = Range::at(std::min(t, image.size.t - 1));
    plane_.c = visible.empty() ? Range{0, 1} : Range{visible.front(), visible.back() + 1};
    if (image.rgb && image.toRec709) plane_.c = {0, std::max<Index>(plane_.c.end, 3)};
    if (image.alpha) plane_.c.end = image.size.c;
    for (const Index channel : visible) {
        const Progress::Stage contrast(progress, 0, contrastShare);
        const auto stage = progress.part(channels_.size(), visible.size());
        const auto chosen = display.chosen(channel).range;
        colours_.push_back(uploadColours(engine.device(), display.coloursOf(image, channel)));
        channels_.push_back({channel, chosen ? *chosen : automaticRange(engine, stepOutput, channel, progress),
                             display.gammaOf(image, channel), colours_.back()});
    }
}

PlanePainter::PlanePainter(Engine& engine, const Plan& plan, const Look& look, Index z, Index t, Progress& progress)
    : PlanePainter(engine, StepOutput(plan, look.node), look.display, z, t, progress) {
    if (!look.labels) return;
    const Size& size = labels_.emplace(plan, *look.labels).image().size;
    labelPlane_ = {plane_.x, plane_.y, plane_.z, {0, size.c}, Range::at(std::min(t, size.t - 1))};
    style_ = look.style;
}

std::vector<Box> PlanePainter::cells(const Box& region) const {
    const Index side = engine_.device().traits().cellSide;
    const Box wanted = intersection(plane_, {region.x, region.y, plane_.z, plane_.c, plane_.t});
    std::vector<Box> cells = cellsOver(wanted, {side, side, 1, plane_.c.end, 1});
    for (Box& cell : cells) cell = intersection(cell, plane_);
    std::ranges::stable_sort(cells, {}, [&](const Box& cell) {
        return std::hypot(cell.x.begin + cell.x.end - wanted.x.begin - wanted.x.end,
                          cell.y.begin + cell.y.end - wanted.y.begin - wanted.y.end);
    });
    return cells;
}

void PlanePainter::paint(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep) {
    const ImageInfo& image = stepOutput_.image();
    // They come first, or slow ones would be missing from a frame that is shown meanwhile.
    const std::vector<Tile> labels = labels_ ? labelsIn(cell, mapping, keep) : std::vector<Tile>();
    const auto paintUnit = [&](const View& unit) {
        const View part = frame.crop(mapping.toFrame(unit.box));
        if (part.box.empty()) return;
        const Tile colours = inRec709(engine_.device(), image, Tile{unit}, progress_);
        engine_.device().run(DisplayTask{.image = colours,
                                         .channels = channels_,
                                         .alpha = image.alpha ? std::optional(image.size.c - 1) : std::nullopt,
                                         .opaque = image.opaque(),
                                         .blendsValues = !image.indexed && image.content != Content::Labels,
                                         .mapping = mapping,
                                         .frame = part,
                                         .premultiplied = image.premultiplied},
                             progress_);
    };
    engine_.stream(stepOutput_, cell, progress_, paintUnit, {.c = image.size.c}, keep);

    using enum LabelDisplay::Style;
    const View part = frame.crop(mapping.toFrame(cell));
    for (const Tile& channel : labels) {
        const bool isMask = labels_->image().content == Content::Mask;
        engine_.device().run(
            OverlayTask{channel, cell, isMask ? maskColours[channel.box.c.begin % maskColours.size()] : 0,
                        style_.style == Outline ? 0 : style_.opacity, style_.style != Fill, mapping, part},
            progress_);
    }
}

std::vector<Tile> PlanePainter::labelsIn(const Box& cell, const PlaneTransform& mapping, Keep keep) {
    const auto margin = [](double step) { return int(std::min(2 * std::abs(step), 64.0)) + 1; };
    const Box box = intersection(labelPlane_, Box{cell.x, cell.y, labelPlane_.z, labelPlane_.c, labelPlane_.t}.grown(
                                                  {margin(mapping.step.x), margin(mapping.step.y)}));
    // Where each channel has its own, they show and hide with it.
    const bool paired = box.c.size() > 1 && box.c.size() == stepOutput_.image().colourChannels() && !channels_.empty();
    std::vector<Tile> tiles;
    for (Index c = 0; c < box.c.end && tiles.size() < Display::mostVisible; ++c)
        if (!paired || std::ranges::count(channels_, c, &DisplayTask::Shown::channel) > 0)
            tiles.push_back(engine_.pull(*labels_, box.with(Axis::C, Range::at(c)), progress_, keep));
    return tiles;
}

void PlanePainter::paintAll(const PlaneTransform& mapping, const View& frame, Keep keep,
                            const std::function<void()>& between) {
    const Progress::Stage painting(progress_, contrastShare, 1);
    const std::vector<Box> all = cells(mapping.toImage(frame.box));
    for (size_t i = 0; i < all.size(); ++i) {
        if (i > 0) between();
        const auto stage = progress_.part(i, all.size());
        paint(all[i], mapping, frame, keep);
    }
}

} // namespace reticle
