#include "filters/distance/distance.h"

#include <fmt/format.h>

#include "core/image/parts.h"

#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/common/spill.h"
#include "filters/distance/tasks.h"
#include "filters/module.h"

namespace reticle {
namespace {

constexpr Index bytesPerPixel = 24, largestSlab = Index(1) << 28;

/// The shape of blocks of about so many samples that span a box along z, and are as wide as they can be.
Size pillarsOf(const Box& box, Index samples) {
    const Index columns = std::max<Index>(samples / box.z.size() / box.c.size(), 1);
    return {std::min(columns, box.x.end), std::max<Index>(columns / box.x.size(), 1), box.z.end, box.c.end};
}

/// It works on slabs across the outermost axis. Where there are several, one pass first puts each column's background
/// in a scratch file. Planes that are themselves too large for a slab go through scratch files too.
class Distance final : public JointOperation {
public:
    Distance(const ImageInfo& input, Metric metric)
        : JointOperation({&input, 1}, withoutAlpha(withNewValues(input, SampleType::Float32))),
          metric_(std::move(metric)),
          outer_(metric_.isVolume ? Axis::Z : Axis::Y) {}

    Box inputBox(size_t, const Box&) const override { return {}; }
    bool cachesItself() const override { return true; }
    std::optional<Message> warning(Index) const override { return metric_.warning; }
    Tolerance tolerance() const override { return {.relative = 1e-7}; }

private:
    static Index slabPixels(const Context& context) {
        return std::clamp<Index>(context.preparedLimit() / 2 / bytesPerPixel, 1, largestSlab);
    }

    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        const Box volume = wholeVolume(out.box);
        const Index width = volume.x.end, height = volume.y.end, rows = std::max<Index>(slabPixels(context) / width, 1);
        // One plane may take twice a slab's room, since the way through scratch files is several times slower.
        if (metric_.isVolume && 2 * rows < height) {
            const auto all = context.cacheOnHost(
                keyOf("spilled distance", metric_, volume), [&] { return measureInStrips(context, volume); },
                slabPixels(context) * bytesPerPixel);
            context.load(out, [&](const View& host) { all->read(host); });
            return;
        }
        const Size cell = metric_.isVolume ? Size{width, height, std::max<Index>(rows / height, 1)} : Size{width, rows};
        forEachCell(intersection(alignedTo(out.box, cell), volume), cell, context.progress(), [&](const Box& slab) {
            const auto result = context.cacheOnDevice(keyOf("distance", metric_, slab), slab.count() * bytesPerPixel,
                                                      [&] { return measure(context, slab); });
            context.device().copy(*result, out);
        });
    }

    View turned(const View& view) const { return metric_.isVolume ? view : view.withYAndZSwapped(); }
    Box turned(const Box& box) const { return turned(View{.box = box}).box; }

    CachedTile measure(Context& context, const Box& slab) const {
        Tile sofar = stepsIn(context, slab);
        if (metric_.isVolume) sofar = spread(context, Axis::Y, sofar);
        const CachedTile result{context.device().allocate(slab, SampleType::Float32)};
        spreadInto(context, Axis::X, sofar, turned(result));
        return result;
    }

    Scratch measureInStrips(Context& context, const Box& volume) const {
        Device& device = context.device();
        Scratch result(volume, SampleType::Float32);
        const Size size = volume.size(), strip{std::max<Index>(slabPixels(context) / size.y, 1), size.y},
                   band{size.x, std::max<Index>(slabPixels(context) / size.x, 1)};
        forEachCell(volume, {size.x, size.y}, context.progress(), [&](const Box& plane) {
            const Scratch squares(plane, SampleType::Float64);
            for (const Box& cell : cellsOver(plane, strip))
                squares.write(device.download(spread(context, Axis::Y, stepsIn(context, intersection(cell, plane)))));
            for (const Box& cell : cellsOver(plane, band))
                result.write(
                    device.download(spread(context, Axis::X, fetched(context, squares, intersection(cell, plane)))));
        });
        return result;
    }

    /// To the nearest background along the outer axis, which is z in the tile.
    Tile stepsIn(Context& context, const Box& box) const {
        const Box all = wholeVolume(box), columns = metric_.isVolume ? all : all.with(Axis::Z, box.z);
        Tile words;
        if (box == columns) {
            words = context.device().allocate(ColumnWords::over(turned(box)), SampleType::UInt32);
            context.device().clear(words.crop(Axis::C, Range::at(ColumnWords::Bits)));
            context.scan(0, box, {}, [&](const View& part) { context.run(BackgroundTask{turned(part), {words}}); });
            context.run(SweepTask{{words}});
        } else {
            const auto spilled =
                context.cacheOnHost(keyOf("columns", metric_, columns), [&] { return spill(context, columns); });
            words = fetched(context, *spilled, ColumnWords::over(turned(box)));
        }
        Tile steps = context.device().allocate(turned(box), SampleType::UInt32);
        context.run(StepsTask{{words}, steps});
        return steps;
    }

    Scratch spill(Context& context, const Box& columns) const {
        Scratch scratch(ColumnWords::over(turned(columns)), SampleType::UInt32);
        const auto change = [&](const Box& words, const std::function<void(const Tile&)>& how) {
            for (const Box& cell : cellsOver(words, pillarsOf(words, slabPixels(context) * 2))) {
                const Tile tile = fetched(context, scratch, intersection(cell, words));
                how(tile);
                scratch.write(context.device().download(tile));
            }
        };
        context.scan(0, columns, {}, [&](const View& unit) {
            const View part = turned(unit);
            change(ColumnWords::over(part.box).with(Axis::C, Range::at(ColumnWords::Bits)), [&](const Tile& words) {
                context.run(BackgroundTask{part.crop(Axis::X, words.box.x).crop(Axis::Y, words.box.y), {words}});
            });
        });
        change(scratch.box(), [&](const Tile& words) { context.run(SweepTask{{words}}); });
        return scratch;
    }

    Tile spread(Context& context, Axis axis, const Tile& input) const {
        Tile output = context.device().allocate(input.box, axis == Axis::X ? SampleType::Float32 : SampleType::Float64);
        spreadInto(context, axis, input, output);
        return output;
    }

    void spreadInto(Context& context, Axis axis, const View& input, const View& output) const {
        context.run(
            LeastSquaresTask{input, output, axis == Axis::X, metric_.step[size_t(axis)], metric_.step[size_t(outer_)]});
    }

    Metric metric_;
    Axis outer_;
};

void findLeastSquaresInRounds(Device& device, const LeastSquaresTask& task, Progress& progress) {
    const Axis axis = task.alongX ? Axis::X : Axis::Y;
    const Index length = task.input.box[axis].end;
    NearestTask round{task, {}, 1};
    while (Index(round.stride) * NearestTask::refinement * 2 < length) round.stride *= NearestTask::refinement;
    for (Tile coarser; round.stride >= 1; round.stride /= NearestTask::refinement) {
        const Box places = task.input.box.with(axis, {0, divideUp(length - 1, round.stride) + 1});
        const Tile found = round.stride == 1 ? Tile{task.output} : device.allocate(places, SampleType::Int32);
        round.output = found;
        round.coarser = coarser;
        device.run(round, progress);
        coarser = found;
    }
}

/// The reference kernel, which searches outwards to both sides.
void findLeastSquaresPlainly(const LeastSquaresTask& whole, Progress& progress) {
    const NearestTask task{whole, {}, 1};
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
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

Expression distanceIn(const Expression& mask, const Metric& metric) {
    return metric.withDims(withRightAngles(mask, metric, false, [](const Expression& upright, const Metric& its) {
        return expressionOf<Distance>({upright}, upright.image, its);
    }));
}

Module distanceModule() {
    const Filter distance = compose<Parameters>(
        {.name = "distance",
         .category = Category::Shapes,
         .otherNames = "distance map; edt",
         .phrase = "Euclidean distance transform",
         .label = TR("filters", "Distance"),
         .help = TR("filters", "How far each pixel of a mask is from the background, in the spacing's unit."),
         .inputs = {maskInput()}},
        [](const Parameters& parameters, std::span<const Expression> in) {
            return distanceIn(in[0], {in[0].image, parameters.dims});
        },
        {{&Parameters::dims, dimsParameter()}});
    return {{distance, growLabelsFilter()},
            addDistanceCpuKernels,
            [](Device& device) {
                addItemKernels(device, DistanceTasks{});
                device.addKernel<LeastSquaresTask>(findLeastSquaresPlainly);
            },
            [](Device& device) { addComposedKernel(device, findLeastSquaresInRounds); }};
}

} // namespace reticle
