#include "core/view/plane_painter.h"

#include "core/engine/engine.h"
#include "core/operation/primaries.h"
#include "core/view/contrast.h"
#include "core/view/label_colours.h"

namespace reticle {
namespace {

/// By channel: orange, cyan, yellow and violet.
constexpr std::array<Rgba, 4> maskColours{0xFF308AFF, 0xFFF0D030, 0xFF40E8F0, 0xFFFF70C0};

Rgba packed(const Rgb& colour) {
    return Rgba(colour[0] | colour[1] << 8 | colour[2] << 16);
}

Tile uploadColours(Device& device, const std::vector<Rgb>& colours) {
    const Tile host = hostTile({{0, std::ssize(colours)}, {0, 1}}, SampleType::UInt32);
    std::ranges::transform(colours, host.row<Rgba>(0, 0, 0, 0), packed);
    Tile tile = device.allocate(host.box, host.type);
    device.upload(host, tile);
    return tile;
}

/// What an outline needs, where a frame's pixel spans so many of the image's.
int haloFor(double step) {
    return int(std::min(2 * std::abs(step), 64.0)) + 1;
}

/// Of a chequerboard on the frame.
std::vector<Box> whiteSquaresIn(const Box& frame) {
    constexpr Index side = 64;
    std::vector<Box> squares = cellsOver(frame, {side, side});
    std::erase_if(squares, [](const Box& square) { return (square.x.begin + square.y.begin) / side % 2 != 0; });
    return squares;
}

Box planeOf(const ImageInfo& image, Index z, Index t) {
    return {{0, image.size.x},
            {0, image.size.y},
            Range::at(std::clamp<Index>(z, 0, image.size.z - 1)),
            {0, 1},
            Range::at(std::min(t, image.size.t - 1))};
}

} // namespace

PlanePainter::PlanePainter(Engine& engine, const StepOutput& output, const Display& display, Index z, Index t,
                           Progress& progress)
    : engine_(engine), output_(output), progress_(progress), plane_(planeOf(output.image(), z, t)) {
    takeChannels(display);
}

PlanePainter::PlanePainter(Engine& engine, const StepOutput& output, const Layer& layer, Index z, Index t,
                           Progress& progress)
    : engine_(engine),
      output_(output),
      progress_(progress),
      plane_(planeOf(output.image(), z, t)),
      blend_(layer.blend) {
    if (!showsAsLabels(output.step())) {
        takeChannels(layer.display);
        return;
    }
    labelStyle_ = layer.style;
    const ImageInfo& image = output.image();
    for (const Index channel : layer.display.visibleChannels(image))
        if (layer.display.chosen(channel).colourMap)
            labelColours_[channel] = packed(layer.display.coloursOf(image, channel).back()) | 0xFF000000;
        else
            labelColours_[channel] =
                image.content == Content::Mask || image.points ? maskColours[channel % maskColours.size()] : 0;
}

void PlanePainter::takeChannels(const Display& display) {
    const ImageInfo& image = output_.image();
    const std::vector<Index> visible = display.visibleChannels(image);
    if (!visible.empty()) plane_.c = {visible.front(), visible.back() + 1};
    if (image.rgb && image.toRec709) plane_.c = {0, std::max<Index>(plane_.c.end, 3)};
    if (image.alpha) plane_.c.end = image.size.c;

    for (const Index channel : visible) {
        const auto stage = progress_.part(channels_.size(), visible.size());
        const ChannelDisplay chosen = display.chosen(channel);
        colours_.push_back(uploadColours(engine_.device(), display.coloursOf(image, channel)));
        channels_.push_back(
            {channel,
             chosen.exposed(chosen.range ? *chosen.range : automaticRange(engine_, output_, channel, progress_)),
             display.curveOf(image, channel), chosen.hidden(), colours_.back()});
    }
}

std::vector<Box> PlanePainter::cellsFor(const PlaneTransform& mapping, const Box& frame) const {
    const Index side = engine_.device().traits().cellSide;
    // A spot just beside the frame has a part of its ring in it.
    const int reach = labelStyle_ && output_.image().points ? MarksTask::radius : 0;
    const Box region = mapping.toImage(frame.grown({reach, reach}));
    const Box wanted = intersection(plane_, {region.x, region.y, plane_.z, plane_.c, plane_.t});
    std::vector<Box> cells = cellsOver(wanted, {side, side, 1, plane_.c.end, 1});
    for (Box& cell : cells) cell = intersection(cell, plane_);
    std::ranges::stable_sort(cells, {}, [&](const Box& cell) {
        return std::hypot(cell.x.begin + cell.x.end - wanted.x.begin - wanted.x.end,
                          cell.y.begin + cell.y.end - wanted.y.begin - wanted.y.end);
    });
    return cells;
}

void PlanePainter::prepare(const Box& cell, const PlaneTransform& mapping) const {
    const auto drop = [](const Tile&) {};
    if (!labelStyle_) engine_.stream(output_, cell, progress_, drop, {.c = output_.image().size.c});
    for (const auto& [channel, colour] : labelColours_)
        engine_.stream(output_, labelsFor(cell, mapping, channel), progress_, drop);
}

void PlanePainter::paint(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep) const {
    if (labelStyle_)
        paintLabels(cell, mapping, frame, keep);
    else
        paintIntensities(cell, mapping, frame, keep);
}

void PlanePainter::paintIntensities(const Box& cell, const PlaneTransform& mapping, const View& frame,
                                    Keep keep) const {
    const ImageInfo& image = output_.image();
    const auto paintUnit = [&](const View& unit) {
        const View part = frame.crop(mapping.toFrame(unit.box));
        if (part.box.empty()) return;
        const Tile colours = inRec709(engine_.device(), image, Tile{unit}, progress_);
        DisplayTask task{.image = colours,
                         .channels = channels_,
                         .alpha = image.alpha ? std::optional(image.size.c - 1) : std::nullopt,
                         .opaque = image.opaque(),
                         .blendsValues = !image.indexed && image.content != Content::Labels,
                         .mapping = mapping,
                         .frame = part,
                         .premultiplied = image.premultiplied,
                         .blend = blend_,
                         .coverage = field_};
        const bool isChequered = blend_ && blend_->mode == Blend::Mode::Chequerboard;
        if (isChequered) task.blend->mode = Blend::Mode::Over;
        for (const Box& square : isChequered ? whiteSquaresIn(part.box) : std::vector{part.box}) {
            task.frame = part.crop(square);
            engine_.device().run(task, progress_);
        }
    };
    engine_.stream(output_, cell, progress_, paintUnit, {.c = image.size.c}, keep);
}

void PlanePainter::paintLabels(const Box& cell, const PlaneTransform& mapping, const View& frame, Keep keep) const {
    using enum LabelDisplay::Style;
    const View part = frame.crop(mapping.toFrame(cell));
    for (const auto& [channel, colour] : labelColours_) {
        const Tile labels = engine_.pull(output_, labelsFor(cell, mapping, channel), progress_, keep);
        const auto overlay = [&](const View& some, Rgba own) {
            if (const View covered = part.crop(mapping.toFrame(some.box)); !covered.box.empty())
                engine_.device().run(
                    OverlayTask{some, intersection(cell, some.box.with(Axis::C, cell.c)), own,
                                labelStyle_ == Outline ? 0 : blend_->opacity, labelStyle_ != Fill, mapping, covered},
                    progress_);
        };
        const std::optional<Legend>& legend = output_.image().legend;
        if (colour == 0 && legend && legend->hasColours()) {
            for (const auto& [own, host] : partedByColour(engine_.device().download(labels), *legend,
                                                          std::max(haloFor(mapping.step.x), haloFor(mapping.step.y)))) {
                const Tile some = engine_.device().allocate(host.box, host.type);
                engine_.device().upload(host, some);
                overlay(some, own ? packed(*own) | 0xFF000000 : 0);
            }
        } else {
            overlay(labels, colour);
        }
        if (output_.image().points && labelStyle_ != Fill)
            engine_.device().run(MarksTask{labels.crop(cell.with(Axis::C, labels.box.c)), colour, mapping, frame},
                                 progress_);
    }
}

Box PlanePainter::labelsFor(const Box& cell, const PlaneTransform& mapping, Index channel) const {
    return intersection(plane_, cell.grown({haloFor(mapping.step.x), haloFor(mapping.step.y)}))
        .with(Axis::C, Range::at(channel));
}

} // namespace reticle
