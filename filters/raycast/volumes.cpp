#include "filters/raycast/volumes.h"

#include <fmt/format.h>

#include "filters/common/convert_task.h"
#include "filters/common/input_statistics.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

/// Every CUDA device has 3D textures this large.
constexpr Index longestSide = 16384;
/// For each cell: its bounds, and its share of the maps of empty space and of majorants.
constexpr Index cellBytes = 16;

constexpr std::array spatialAxes{Axis::X, Axis::Y, Axis::Z};

SampleType heldType(SampleType type) {
    return isNative(type) ? type : SampleType::Float32;
}

Volume prepared(Context& context, const Tile& voxels, const Box& cells, float background) {
    Volume volume{.bounds = context.device().allocate(cells.with(Axis::C, {0, 2}), SampleType::Float32)};
    context.run(VolumeTask{voxels, background, volume.bounds, &volume.voxels});
    return volume;
}

} // namespace

VolumeLevel::VolumeLevel(const ImageInfo& input, size_t channels, bool labels, Index mostBytes) : input_(input) {
    const Triple spacing = input.calibration.proportions();
    for (const Axis axis : spatialAxes) block_[axis] = divideUp(input.size[axis], longestSide);
    while (true) {
        for (const Axis axis : spatialAxes) size_[axis] = divideUp(input.size[axis], block_[axis]);
        if (Index(channels) * channelBytes() + (labels ? labelBytes() : 0) <= mostBytes || voxels() == 1) break;
        // The voxels stay as near to cubes as they can.
        ++block_[std::ranges::min(spatialAxes, {}, [&](Axis axis) {
            return size_[axis] == 1 ? INFINITY : double(block_[axis] + 1) * spacing[size_t(axis)];
        })];
    }
}

Box VolumeLevel::cells() const {
    return Box::whole({divideUp(size_.x, cellSide), divideUp(size_.y, cellSide), divideUp(size_.z, cellSide)});
}

double VolumeLevel::coarseness() const {
    const auto [x, y, z] = input_.calibration.proportions();
    return std::min({x * double(block_.x), y * double(block_.y), z * double(block_.z)}) / std::min({x, y, z});
}

std::shared_ptr<const Volume> VolumeLevel::channel(Context& context, Index index, Index time) const {
    return context.cacheOnDevice(key().with("volume", index, time), channelBytes(), [&] {
        const SampleType type = heldType(input_.type);
        const Box box = input_.box().with(Axis::C, Range::at(index)).with(Axis::T, Range::at(time));
        const double offset = InputStatistics(context, 0, box.with(Axis::T, {0, 1}), input_.type).offsetForFloat();
        const Tile whole = gather(context, 0, box, type, !input_.isCategorical(), offset);
        const auto count = [&]<class Bins>(const Bins& bins, std::span<std::uint64_t> counts) {
            context.run(CountTask<Bins>{{static_cast<const View*>(&whole), 1}, bins, counts});
        };
        // Later time points need only the least value, for what is not finite.
        const Interval all =
            time == 0 || isFloat(type) ? quantiles(type, {0, 1}, count).value_or(Interval{}) : Interval{};
        Survey survey;
        if (time == 0) {
            const Interval usual = survey.range = robustRange(type, {0.001, 0.9999}, count);
            survey.histogram = Histogram::over(
                {std::max(all.low, usual.low - usual.width()), std::min(all.high, usual.high + usual.width())},
                input_.type);
            count(survey.histogram.bins(), survey.histogram.counts);
            for (Interval* range : {&survey.range, &survey.histogram.range})
                *range = {range->low + offset, range->high + offset};
            survey.offset = offset;
        }
        Volume volume = prepared(context, whole, cells(), float(all.low));
        volume.survey = survey;
        return volume;
    });
}

std::shared_ptr<const Volume> VolumeLevel::labels(Context& context, size_t port, SampleType type, Index index,
                                                  Index time) const {
    return context.cacheOnDevice(key().with("labels", port, index, time), labelBytes(), [&] {
        const Box box = input_.box().with(Axis::C, Range::at(index)).with(Axis::T, Range::at(time));
        Tile whole = gather(context, port, box, type == SampleType::Float64 ? SampleType::Int32 : type, false);
        const Tile inside = context.device().allocate(whole.box, SampleType::UInt8),
                   hues = context.device().allocate(whole.box, SampleType::UInt8);
        context.run(LabelTask{whole, inside, hues});
        whole = {};
        Volume volume = prepared(context, inside, cells(), 0);
        volume.hues = prepared(context, hues, cells(), 0).voxels;
        return volume;
    });
}

std::shared_ptr<const Survey> VolumeLevel::survey(Context& context, Index index) const {
    return context.cacheOnDevice(key().with("survey", index), 0, [&] { return channel(context, index, 0)->survey; });
}

Index VolumeLevel::channelBytes() const {
    return voxels() * bytesOf(heldType(input_.type)) + cells().count() * cellBytes;
}

Index VolumeLevel::labelBytes() const {
    // The labels themselves, while their two volumes are made.
    return voxels() * (4 + 2) + cells().count() * cellBytes;
}

Tile VolumeLevel::gather(Context& context, size_t port, const Box& box, SampleType type, bool blends,
                         double offset) const {
    Device& device = context.device();
    const auto reduced = [&](Box part) {
        for (const Axis axis : spatialAxes)
            part[axis] = {part[axis].begin / block_[axis], divideUp(part[axis].end, block_[axis])};
        return part;
    };
    const Triple widths = block_.spatial();
    Tile whole = device.allocate(reduced(box), type);
    context.scan(port, box, block_, [&](const Tile& unit) {
        Tile part = unit;
        if (block_.count() > 1) {
            part = device.allocate(reduced(unit.box), unit.type);
            context.run(RegridTask{unit,
                                   part,
                                   {stretched(widths), widths, blends ? Interpolation::Linear : Interpolation::Nearest},
                                   input_.size.spatial()});
        }
        if (part.type == type)
            device.copy(part, whole);
        else
            context.run(ConvertTask{part, whole.crop(part.box), 1, -offset});
    });
    return whole;
}

} // namespace reticle
