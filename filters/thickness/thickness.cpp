#include "filters/thickness/thickness.h"

#include "core/image/parts.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/common/input_statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/common/metric.h"
#include "filters/distance/distance.h"
#include "filters/module.h"

namespace reticle {
namespace {

/// The local thickness of Hildebrand and Rüegsegger (1997), from a distance map.
class Thickness final : public JointOperation {
public:
    Thickness(const ImageInfo& distances, Metric metric)
        : JointOperation({&distances, 1}, distances), metric_(std::move(metric)) {}

    Box inputBox(size_t, const Box&) const override { return {}; }
    std::optional<Message> warning(Index) const override { return metric_.warning; }

private:
    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        const Box whole = wholeVolume(out.box);
        const double farthest = InputStatistics(context, 0, whole, SampleType::Float32).quantiles({0, 1}).high;
        const auto halo = [&](size_t axis) {
            return int(std::min(farthest / metric_.step[axis], double(whole[Axis(axis)].end)));
        };
        const Radius reach{halo(0), halo(1), metric_.isVolume ? halo(2) : 0};
        const double voxels = double(context.preparedLimit()) / 64;
        const Index side = std::max<Index>(Index(metric_.isVolume ? std::cbrt(voxels) : std::sqrt(voxels)), 16);
        forEachCell(out.box, {side, side, metric_.isVolume ? side : 1}, context.progress(), [&](const Box& cell) {
            const Tile distances = context.pull(0, intersection(cell.grown(reach), whole));
            findBalls(context, distances, out.crop(cell));
        });
    }

    void findBalls(Context& context, const View& distances, const View& out) const {
        const Size size = distances.box.size();
        BallTree tree{distances, {int(size.x), int(size.y), int(size.z)}};
        Index count = 0;
        while (std::ranges::max(tree.size) > 1 << tree.top) {
            tree.starts[++tree.top] = count;
            count += GrowTreeTask{tree, tree.top}.domain().count();
        }
        const Buffer<float> nodes(context.device(), count);
        tree.nodes = nodes.data();
        for (int level = 1; level <= tree.top; ++level) context.run(GrowTreeTask{tree, level});
        context.run(
            LargestBallTask{tree, out, {float(metric_.step[0]), float(metric_.step[1]), float(metric_.step[2])}});
    }

    Metric metric_;
};

struct Parameters {
    std::optional<Dims> dims;
};

Expression thickness(const Parameters& parameters, std::span<const Expression> in) {
    const Metric metric(in[0].image, parameters.dims);
    return metric.withDims(withRightAngles(in[0], metric, false, [](const Expression& upright, const Metric& its) {
        const Expression distances = distanceIn(upright, its);
        return expressionOf<Thickness>({distances}, distances.image, its);
    }));
}

} // namespace

Module thicknessModule() {
    const Filter filter = compose<Parameters>(
        {.name = "thickness",
         .category = Category::Shapes,
         .otherNames = "local thickness; pore size; trabecular; bonej; granulometry",
         .phrase = "local thickness after Hildebrand and Rüegsegger",
         .label = TR("filters", "Thickness"),
         .help = TR("filters",
                    "The diameter of the largest ball within a mask that covers each voxel, in the spacing's unit."),
         .inputs = {maskInput()}},
        thickness, {{&Parameters::dims, dimsParameter()}});
    const auto add = [](Device& device) { addItemKernels(device, ThicknessTasks{}); };
    return {{filter}, add, add};
}

} // namespace reticle
