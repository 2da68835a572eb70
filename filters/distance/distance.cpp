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
        const Tile steps = device.allocate(slab.with(outer_, {own.begin - 1, own.end + 1}), SampleType::UInt32);
        const Result result{device.allocate(slab, SampleType::Float32)};
        context.run(FarAwayTask{steps});
        Range read{own.begin, own.begin};
        for (Index margin = firstMargin;;) {
            const Range wanted{std::max(own.begin - margin, all.begin), std::min(own.end + margin, all.end)};
            for (const Range more : {Range{wanted.begin, read.begin}, Range{read.end, wanted.end}})
                if (more.size() > 0)
                    context.scan(0, slab.with(outer_, more), {},
                                 [&](const View& part) { context.run(BackgroundTask{turned(part), turned(steps)}); });
            read = wanted;
            const double needed = finish(context, turned(steps), turned(result)) / metric_.step[size_t(outer_)];
            if (read == all || needed <= double(margin)) return result;
            margin = Index(std::ceil(std::min(needed, 4.0 * double(margin))));
        }
    }

    /// Returns the greatest distance.
    double finish(Context& context, const View& steps, const View& result) const {
        Device& device = context.device();
        const double stepZ = metric_.step[size_t(outer_)];
        const Buffer<std::uint32_t> furthest(device, std::array{UINT32_MAX});
        const Tile stack = device.allocate(result.box, SampleType::Int32);
        context.run(SweepTask{steps, device.traits().usesHostMemory ? 256 : 1});
        Tile sofar{steps};
        if (metric_.isVolume) {
            sofar = device.allocate(result.box, SampleType::Float64);
            context.run(EnvelopeTask{steps, sofar, stack, false, metric_.step[1], stepZ, furthest.data()});
        }
        context.run(EnvelopeTask{sofar, result, stack, true, metric_.step[0], stepZ, furthest.data()});
        return bitCast<float>(~furthest.last(device));
    }

    Metric metric_;
    Axis outer_;
};

void envelopePlainly(const EnvelopeTask& task, Job& job) {
    forEachPixel(task.output.box, job, [&](int x, int y, int z) {
        const int line = task.alongX ? y : x, i = task.alongX ? x : y;
        double least = INFINITY;
        for (int j = 0; j < task.length(); ++j)
            least = std::min(least, task.squareAt(line, z, j) + std::pow(task.step * (i - j), 2));
        shared::lower(*task.furthest, ~bitCast<std::uint32_t>(task.write(line, z, i, least)));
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
                device.addKernel<EnvelopeTask>(envelopePlainly);
            }};
}

} // namespace reticle
