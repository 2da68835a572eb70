#include "filters/distance/distance.h"

#include <fmt/format.h>

#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/distance/tasks.h"
#include "filters/module.h"

namespace reticle {
namespace {

constexpr Index bytesPerPixel = 24, largestSlab = Index(1) << 28, firstMargin = 8;

struct Result : Tile {
    Index deviceBytes() const { return bytes(); }
};

/// It works on slabs across the outermost axis. Of what lies beyond one, it needs only each column's nearest
/// background, and reads only as far as that could matter.
class Distance final : public JointOperation {
public:
    Distance(const ImageInfo& input, Metric metric)
        : JointOperation({&input, 1}, withoutAlpha(withNewValues(input, SampleType::Float32))),
          metric_(std::move(metric)),
          outer_(metric_.isVolume ? Axis::Z : Axis::Y) {}

    Box inputBox(size_t, const Box&) const override { return {}; }
    std::optional<Message> shortfall(Index) const override { return metric_.caveat; }
    Tolerance tolerance() const override { return {.relative = 1e-7}; }

private:
    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        const Box volume = wholeVolume(out.box);
        const Index width = volume.x.end, height = volume.y.end;
        const Index rows =
            std::max<Index>(std::min(context.preparedLimit() / 2 / bytesPerPixel, largestSlab) / width, 1);
        const Size cell = metric_.isVolume ? Size{width, height, std::max<Index>(rows / height, 1)} : Size{width, rows};
        const std::vector<Box> slabs = cellsOver(out.box, cell);
        for (size_t index = 0; index < slabs.size(); ++index) {
            const auto stage = context.job().part(index, slabs.size());
            const Box slab = intersection(slabs[index], volume);
            const std::string name = fmt::format("distance {} {} {} {} {}", metric_.name(), slab.y.begin, slab.z.begin,
                                                 slab.c.begin, slab.t.begin);
            context.device().copy(
                *context.remember(name, slab.count() * bytesPerPixel, [&] { return measure(context, slab); }), out);
        }
    }

    View turned(const View& view) const { return metric_.isVolume ? view : view.withYAndZSwapped(); }

    Result measure(Context& context, const Box& slab) const {
        Device& device = context.device();
        const Range own = slab[outer_], all = output().box()[outer_];
        const Result result{device.allocate(slab, SampleType::Float32)};
        const Box turnedSlab = turned(result).box;
        const Tile memory =
            device.allocate({turnedSlab.x, turnedSlab.y, {0, divideUp(own.size(), 32)}, {0, 3}}, SampleType::UInt32);
        const ColumnWords words{memory, int(own.begin)};
        context.run(NoBackgroundTask{words});
        Range read{own.begin, own.begin};
        for (Index margin = firstMargin;;) {
            const Range wanted{std::max(own.begin - margin, all.begin), std::min(own.end + margin, all.end)};
            for (const Range more : {Range{wanted.begin, read.begin}, Range{read.end, wanted.end}})
                if (more.size() > 0)
                    context.scan(0, slab.with(outer_, more), {},
                                 [&](const View& part) { context.run(BackgroundTask{turned(part), words}); });
            read = wanted;
            const double needed = finish(context, words, turned(result)) / metric_.step[size_t(outer_)];
            if (read == all || needed <= double(margin)) return result;
            margin = Index(std::ceil(std::min(needed, 4.0 * double(margin))));
        }
    }

    /// Returns the greatest distance.
    double finish(Context& context, const ColumnWords& words, const View& result) const {
        Device& device = context.device();
        const auto furthest = Buffer<std::uint32_t>(device, std::array{UINT32_MAX});
        Tile sofar = device.allocate(result.box, SampleType::UInt32);
        context.run(SweepTask{words});
        context.run(StepsTask{words, sofar});
        if (metric_.isVolume) {
            const Tile squares = device.allocate(result.box, SampleType::Float64);
            spread(context, Axis::Y, sofar, squares, furthest.data());
            sofar = squares;
        }
        spread(context, Axis::X, sofar, result, furthest.data());
        return bitCast<float>(~furthest.last(device));
    }

    void spread(Context& context, Axis axis, const View& input, const View& output, std::uint32_t* furthest) const {
        const Index length = input.box[axis].end;
        int stride = 1;
        while (Index(stride) * NearestTask::refinement * 2 < length) stride *= NearestTask::refinement;
        for (Tile coarser; stride >= 1; stride /= NearestTask::refinement) {
            const Box places = input.box.with(axis, {0, divideUp(length - 1, stride) + 1});
            const Tile found = stride == 1 ? Tile{output} : context.device().allocate(places, SampleType::Int32);
            context.run(NearestTask{input, found, coarser, axis == Axis::X, stride, metric_.step[size_t(axis)],
                                    metric_.step[size_t(outer_)], furthest});
            coarser = found;
        }
    }

    Metric metric_;
    Axis outer_;
};

/// It needs only the last round, in which it looks ever further to both sides.
void nearestPlainly(const NearestTask& task, Job& job) {
    if (task.stride > 1) return;
    forEachPixel(task.output.box, job, [&](int x, int y, int z) {
        const int i = task.alongX ? x : y;
        double least = INFINITY;
        for (int apart = 0; apart < task.length() && std::pow(task.step * apart, 2) < least; ++apart)
            for (const int j : {i - apart, i + apart}) {
                if (j < 0 || j >= task.length()) continue;
                const double square = task.input.type == SampleType::Float64
                                          ? task.on<double>(task.input, x, y, z, j)
                                          : task.squareOf(task.on<std::uint32_t>(task.input, x, y, z, j));
                least = std::min(least, square + std::pow(task.step * apart, 2));
            }
        task.write(x, y, z, least);
    });
}

struct Parameters {
    std::optional<Dims> dims;
};

} // namespace

Flow distanceIn(const Flow& mask, const Metric& metric) {
    return metric.stamped(flowOf<Distance>("distance " + metric.name(), {mask}, mask.image, metric));
}

Module distanceModule() {
    const Filter distance = compose<Parameters>(
        {.name = "distance",
         .label = TR("filters", "Distance"),
         .help = TR("filters", "How far each pixel of a mask is from the background, in the spacing's unit."),
         .inputs = {maskInput()}},
        [](const Parameters& parameters, std::span<const Flow> in) {
            return distanceIn(in[0], {in[0].image, parameters.dims});
        },
        {{&Parameters::dims, dimsParameter()}});
    return {{distance, growLabelsFilter()},
            [](Device& device) { addItemKernels(device, DistanceTasks{}); },
            [](Device& device) {
                addItemKernels(device, DistanceTasks{});
                device.addKernel<NearestTask>(nearestPlainly);
            }};
}

} // namespace reticle
