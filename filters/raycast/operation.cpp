#include "filters/raycast/operation.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/statistics.h"
#include "core/units.h"
#include "filters/convert/convert.h"
#include "filters/raycast/presets.h"

namespace reticle {

struct Raycast::Volume {
    std::shared_ptr<const Voxels> voxels;
    Tile bounds;
    Interval range;
};

struct Raycast::Classification {
    TransferTable table;
    Tile entries, clearance;
};

namespace {

/// Every CUDA device has 3D textures this large.
constexpr Index longestSide = 16384;

template <class T>
Tile uploaded(Context& context, std::vector<T>& values) {
    const Box box{{0, Index(values.size() * sizeof(T))}, {0, 1}};
    Tile tile = context.device().allocate(box, SampleType::UInt8);
    context.device().upload(View::of(values.data(), tile.type, box, box.x.size()), tile);
    return tile;
}

} // namespace

Raycast::Raycast(RaycastParameters parameters, std::span<const ImageInfo> inputs)
    : parameters_(std::move(parameters)),
      input_(inputs.front()),
      colour_(parameters_.colour.value_or(raycastPresets()[parameters_.preset].colour)),
      opacity_(parameters_.opacity.value_or(raycastPresets()[parameters_.preset].opacity)) {
    if (parameters_.channel >= input_.size.c)
        throw UsageError(TR("filters", "channel is %1, but the image's channels are 0 to %2."), parameters_.channel,
                         input_.size.c - 1);
    if (parameters_.low && parameters_.high && *parameters_.low >= *parameters_.high)
        throw UsageError(TR("filters", "low (%1) must be less than high (%2)."), *parameters_.low, *parameters_.high);
    if (std::max({input_.size.x, input_.size.y, input_.size.z}) > longestSide)
        throw UsageError(TR("filters", "A volume to ray-cast can have at most %1 voxels along an axis."), longestSide);
    const Triple spacing = input_.calibration.proportions();
    if (std::ranges::max(spacing) > 1000 * std::ranges::min(spacing))
        throw UsageError(
            TR("filters", "The voxels are over 1000 times as long as they are wide. Check the file's spacing."));
}

ImageInfo Raycast::output() const {
    return {.size = {parameters_.width, parameters_.height, 1, 3, input_.size.t},
            .type = SampleType::Float32,
            .content = Content::Picture,
            .rgb = true,
            .calibration = {.frameSeconds = input_.calibration.frameSeconds}};
}

void Raycast::compute(Context& context, std::span<const View>, const View& output) const {
    const Parameter curve{.kind = Kind::ColourCurve};
    const auto& p = parameters_;
    for (Index t = output.box.t.begin; t < output.box.t.end; ++t) {
        const auto stage = context.job().part(t - output.box.t.begin, output.box.t.size());
        const auto volume = volumeAt(context, t);
        const Interval range = rangeFor(*volume);
        const std::string name = fmt::format("classes {} {} {} {} {} {} {} / {}", p.channel, t, int(p.mode), p.step,
                                             range.low, range.high, curve.format(colour_), curve.format(opacity_));
        const auto classes = context.remember(name, cells().count(), [&] { return classify(context, *volume); });
        context.run(RaycastTask{.voxels = volume->voxels.get(),
                                .bounds = volume->bounds,
                                .clearance = classes->clearance,
                                .output = output.crop(Axis::T, Range::at(t)),
                                .camera = {p, input_},
                                .table = classes->table,
                                .lighting = {float(p.ambient), float(p.diffuse), float(p.specular), float(p.shininess)},
                                .mode = p.mode});
    }
}

Values Raycast::automaticValues(Context& context, Index, Index time) const {
    const Interval range = rangeFor(*volumeAt(context, time));
    return {{"low", range.low},
            {"high", range.high},
            {"colour", colour_},
            {"opacity", opacity_},
            {"distance", Camera::fittingDistance(parameters_, input_)}};
}

Box Raycast::cells() const {
    const Size& size = input_.size;
    return Box::whole({divideUp(size.x, cellSide), divideUp(size.y, cellSide), divideUp(size.z, cellSide)});
}

std::shared_ptr<const Raycast::Volume> Raycast::volumeAt(Context& context, Index time) const {
    const Box box = input_.box().with(Axis::C, Range::at(parameters_.channel)).with(Axis::T, Range::at(time));
    const SampleType type = isNative(input_.type) ? input_.type : SampleType::Float32;
    const Index bytes = box.count() * bytesOf(type) + cells().count() * 8;
    if (bytes > context.preparedLimit())
        throw OverBudget(
            TR("filters", "Ray casting holds the whole volume, and needs a memory budget of %1 for this one."),
            formatBytes(2 * bytes));
    return context.remember(fmt::format("volume {} {}", box.c.begin, time), bytes,
                            [&] { return prepare(context, box, type); });
}

Raycast::Volume Raycast::prepare(Context& context, const Box& box, SampleType type) const {
    const Tile whole = context.device().allocate(box, type);
    context.scan(0, box, {}, [&](const View& unit) {
        if (unit.type == type)
            context.device().copy(unit, whole);
        else
            context.run(ConvertTask{unit, whole.crop(unit.box)});
    });
    const auto count = [&](const DigitBins& bins, std::span<std::uint64_t> counts) {
        context.run(CountTask<DigitBins>{{static_cast<const View*>(&whole), 1}, bins, counts});
    };
    Volume volume{.bounds = context.device().allocate(cells().with(Axis::C, {0, 2}), SampleType::Float32),
                  .range = robustRange(type, {0.001, 0.9999}, count)};
    const double least = isFloat(type) ? quantiles(type, {0, 0}, count).value_or(Interval{}).low : 0;
    context.run(VolumeTask{whole, float(least), volume.bounds, &volume.voxels});
    return volume;
}

Interval Raycast::rangeFor(const Volume& volume) const {
    const Interval usual = raycastPresets()[parameters_.preset].range.value_or(volume.range);
    const Interval range{parameters_.low.value_or(usual.low), parameters_.high.value_or(usual.high)};
    if (range.width() > 0) return range;
    // The automatic end gives way.
    const double width = usual.width() > 0 ? usual.width() : std::max(std::abs(range.low), 1.0);
    return parameters_.high ? Interval{range.high - width, range.high} : Interval{range.low, range.low + width};
}

Raycast::Classification Raycast::classify(Context& context, const Volume& volume) const {
    constexpr int steps = TransferTable::steps;
    std::vector<TransferTable::Entry> entries;
    std::vector<int> shownBefore{0};
    for (int i = 0; i <= steps; ++i) {
        const Triple colour = colour_.at(double(i) / steps);
        const double opacity = 1 - std::pow(1 - opacity_.at(double(i) / steps)[0], parameters_.step);
        entries.push_back({float(colour[0]), float(colour[1]), float(colour[2]), float(opacity)});
        shownBefore.push_back(shownBefore.back() + (parameters_.mode == RayMode::Mip ? i > 0 : opacity > 0));
    }
    const Interval range = rangeFor(volume);
    const auto lastClear = std::ranges::count(shownBefore, 0) - 2;
    Classification result{.entries = uploaded(context, entries),
                          .clearance = context.device().allocate(cells(), SampleType::UInt8)};
    result.table = {reinterpret_cast<const TransferTable::Entry*>(result.entries.data), float(range.low),
                    float(std::min<double>(steps / range.width(), std::numeric_limits<float>::max())),
                    lastClear < 0 ? -INFINITY : float(range.low + range.width() * double(lastClear) / steps)};
    const Tile shown = uploaded(context, shownBefore), scratch = context.device().allocate(cells(), SampleType::UInt8);
    context.run(ClearanceTask{volume.bounds, result.table, reinterpret_cast<const int*>(shown.data), result.clearance,
                              scratch});
    return result;
}

} // namespace reticle
