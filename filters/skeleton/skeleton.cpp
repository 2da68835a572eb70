#include "filters/skeleton/skeleton.h"

#include "core/base/error.h"
#include "core/base/units.h"
#include "core/image/parts.h"
#include "core/operation/table.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/common/metric.h"
#include "filters/module.h"
#include "filters/skeleton/branches.h"
#include "filters/skeleton/tasks.h"

namespace reticle {
namespace {

class Thin final : public JointOperation {
public:
    Thin(const ImageInfo& mask, bool isVolume)
        : JointOperation({&mask, 1}, maskOf(mask)), whole_{mask.size.x, mask.size.y, isVolume ? mask.size.z : 1} {}

    Size grain() const override { return whole_; }

private:
    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        context.run(BeginThinningTask{in[0], out});
        forEachCell(out.box, whole_, context.progress(), [&](const Box& part) {
            const Progress::Stage uncounted(context.progress(), 0, 0);
            while (peel(context, {out.crop(part)})) context.progress().check();
        });
    }

    /// Once from each side. Returns whether any voxel went.
    bool peel(Context& context, const Thinning& thinning) const {
        const auto changed = Buffer<std::uint32_t>::zeros(context.device(), 1);
        const bool isVolume = whole_.z > 1;
        for (int side = 0; side < (isVolume ? 6 : 4); ++side) {
            DoomTask doom{thinning, {}};
            doom.side[side / 2] = side % 2 == 0 ? -1 : 1;
            context.run(doom);
            for (int subfield = 0; subfield < (isVolume ? 8 : 4); ++subfield)
                context.run(PeelTask{thinning, subfield, changed.data()});
        }
        return changed.last(context.device()) != 0;
    }

    Size whole_;
};

/// Numbers, prunes and measures the lines of a thinned mask.
class Skeleton final : public TableOperation {
public:
    Skeleton(const ImageInfo& lines, Metric metric, double shortest)
        : image_(labelsOf(lines)), metric_(std::move(metric)), shortest_(shortest) {
        image_.planar = !metric_.isVolume;
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }
    std::optional<Message> warning(Index) const override { return metric_.warning; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const auto all = branchesAt(context, volume.box.t.begin);
            context.load(volume, [&](const View& host) {
                LabelMap().draw(host);
                const auto rowOf = [](const VoxelRun& voxel) { return std::pair(voxel.z, voxel.y); };
                forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
                    for (const VoxelRun& voxel : std::ranges::equal_range(all->voxels(), std::pair(z, y), {}, rowOf))
                        if (host.box.x.contains(voxel.x.begin))
                            host.row<std::uint32_t>(y, z, c, t)[voxel.x.begin - host.box.x.begin] = voxel.label;
                });
            });
        });
    }

    Table columns() const override {
        Table table{{{"t", TR("filters", "The time point, from 0.")},
                     {"label", TR("filters", "The object's number.")},
                     {"length", TR("filters", "Of all its branches together."),
                      metric_.unit == "pixel" ? "px" : std::string(symbolOf(metric_.unit)), true},
                     {"branches", TR("filters", "How many lines it has between its ends and junctions."), "", true},
                     {"junctions", TR("filters", "At how many places three or more branches meet."), "", true},
                     {"ends", TR("filters", "How many free ends it has."), "", true}}};
        table.add(Table::Column::ofText("unit", TR("filters", "The unit of length."), metric_.unit, 0));
        for (const char* name : {"box_x", "box_y", "box_z"})
            table.add({name, TR("filters", "Where its bounding box begins."), "px"});
        for (const char* name : {"box_width", "box_height", "box_depth"})
            table.add({name, TR("filters", "The size of its bounding box."), "px"});
        return table;
    }

    Table table(Context& context, Index time) const override {
        Table table = columns();
        const auto all = branchesAt(context, time);
        for (Index label = 1; const auto& [length, branches, junctions, ends, box] : all->trees()) {
            for (size_t column = 0;
                 const Index count : {time, label++, Index(0), branches, junctions, ends, Index(0), box.x.begin,
                                      box.y.begin, box.z.begin, box.x.size(), box.y.size(), box.z.size()})
                table.columns[column++].values.push_back(double(count));
            table.columns[2].values.back() = length;
        }
        return table;
    }

private:
    std::shared_ptr<const Branches> branchesAt(Context& context, Index time) const {
        return context.cacheOnHost(keyOf("branches", metric_, shortest_, time), [&] {
            std::vector<VoxelRun> voxels;
            context.scan(0, image_.box().with(Axis::T, Range::at(time)), {}, [&](const Tile& tile) {
                const Tile host = context.device().download(tile);
                forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
                    for (Index x = host.box.x.begin;
                         const std::uint8_t value : std::span(host.row<std::uint8_t>(y, z, c, t), host.box.x.size())) {
                        if (value != 0) voxels.push_back({Range::at(x), y, z});
                        ++x;
                    }
                });
            });
            std::ranges::sort(voxels, {},
                              [](const VoxelRun& voxel) { return std::tuple(voxel.z, voxel.y, voxel.x.begin); });
            Branches all(std::move(voxels), metric_.edges, metric_.isVolume);
            if (shortest_ > 0) return all.pruned(shortest_);
            return all;
        });
    }

    ImageInfo image_;
    Metric metric_;
    double shortest_;
};

struct Parameters {
    Length shortest;
    std::optional<Dims> dims;
};

Expression skeleton(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& mask = in[0].image;
    if (mask.colourChannels() > 1)
        throw UsageError(TR("filters", "The labels have %1 channels. Choose one first[[, with channel]]."),
                         mask.size.c);
    const Metric metric(mask, parameters.dims);
    const Expression lines = expressionOf<Thin>({in[0]}, mask, metric.isVolume);
    return metric.withDims(expressionOf<Skeleton>({lines}, lines.image, metric,
                                                  metric.lengthOf(parameters.shortest, mask.calibration, "shortest")));
}

} // namespace

Module skeletonModule() {
    const Filter filter = compose<Parameters>(
        {.name = "skeleton",
         .category = Category::Shapes,
         .otherNames = "skeletonize; skeletonise; analyze skeleton; thinning; centreline; centerline",
         .phrase = "skeletonisation by thinning",
         .label = TR("filters", "Skeleton"),
         .help = TR("filters",
                    "Thins a mask to its centre lines. Its table has their lengths, branches, junctions and ends."),
         .inputs = {maskInput()},
         .tabular = true,
         .preview = Filter::Preview::FullResolution},
        skeleton,
        {{&Parameters::shortest,
          {.key = "shortest",
           .label = TR("filters", "Shortest twig"),
           .help = TR("filters",
                      "A branch with a free end is cut off if it is shorter, as those from a rough outline are."),
           .kind = Kind::Length,
           .initial = Length{0},
           .range = {0, 100'000},
           .usual = {0, 50}}},
         {&Parameters::dims, dimsParameter()}});
    const auto add = [](Device& device) { addItemKernels(device, SkeletonTasks{}); };
    return {{filter}, add, add};
}

} // namespace reticle
