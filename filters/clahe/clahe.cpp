#include "filters/clahe/clahe.h"

#include "core/base/error.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/input_statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/module.h"

namespace reticle {
namespace {

constexpr int smallestTile = 8, largestTile = 1024;

struct Parameters {
    Length size, sizeZ;
    double limit;
};

class Clahe final : public ChannelOperation {
public:
    Clahe(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), limit_(parameters.limit) {
        const auto along = [&](const Length& length, Axis axis, const char* key, int least) {
            const double pixels = wholePixels(length, input().calibration, axis, key);
            if (pixels < least || pixels > largestTile)
                throw UsageError(TR("filters", "%1 comes to %2 pixels, and must be from %3 to %4."), key, pixels, least,
                                 largestTile);
            return std::max(Index(pixels), Index(1));
        };
        tile_ = {along(parameters.size, Axis::X, "size", smallestTile),
                 along(parameters.size, Axis::Y, "size", smallestTile),
                 input().size.z > 1 ? along(parameters.sizeZ, Axis::Z, "size_z", 0) : 1};
    }

    ImageInfo output() const override { return pictureOf(input()); }

    Box inputBox(size_t, const Box& box) const override {
        return alignedTo(intersection(box.grown(reach()), input().box()), tile_);
    }
    Index scratchBytes(const Box& box) const override { return tilesIn(inputBox(0, box)).count() * Tiling::bins * 8; }

private:
    Radius reach() const override { return {int(tile_.x / 2), int(tile_.y / 2), int(tile_.z / 2)}; }

    Box tilesIn(const Box& box) const {
        const auto along = [&](Axis axis) {
            return Range{box[axis].begin / tile_[axis], divideUp(box[axis].end, tile_[axis])};
        };
        return {along(Axis::X), along(Axis::Y), along(Axis::Z)};
    }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        // A few hot pixels must not crowd all the others into one bin.
        const Box colour = wholeVolume(out.box).with(Axis::C, input().colourGroup(out.box.c.begin));
        const Interval range = InputStatistics(context, 0, colour, in.type).robustRange({0.0001, 0.9999});
        const Box tiles = tilesIn(in.box), all = tilesIn(input().box());
        const auto counts = Buffer<std::uint32_t>::zeros(context.device(), tiles.count() * Tiling::bins);
        const Buffer<float> curves(context.device(), counts.size());
        const Tiling tiling{tiles,         {int(tile_.x), int(tile_.y), int(tile_.z)},
                            range.low,     range.width() > 0 ? Tiling::bins / range.width() : 1,
                            counts.data(), curves.data()};
        context.run(CountTilesTask{in, tiling});
        context.run(CurvesTask{tiling, limit_});
        context.run(EqualiseTask{in, out, tiling, {int(all.x.end - 1), int(all.y.end - 1), int(all.z.end - 1)}});
    }

    void computeAlpha(Context& context, const View& in, const View& out) const override {
        context.run(ConvertTask{in, out, 1 / input().opaque()});
    }

    Size tile_;
    double limit_;
};

} // namespace

Module claheModule() {
    const Filter filter = declare<Clahe, Parameters>(
        {.name = "clahe",
         .category = Category::Enhance,
         .otherNames = "enhance local contrast; equalise; equalize",
         .phrase = "contrast-limited adaptive histogram equalisation",
         .label = TR("filters", "Local contrast (CLAHE)"),
         .help = TR(
             "filters",
             "Brings out detail in dark and bright parts alike. It is for looking: intensities lose their meaning.")},
        {{&Parameters::size,
          {.key = "size",
           .label = TR("filters", "Tile size"),
           .help = TR("filters", "The side of the tiles that each get their own contrast."),
           .kind = Kind::Length,
           .initial = Length{64},
           .range = {smallestTile, largestTile},
           .usual = {smallestTile, 256}}},
         {&Parameters::sizeZ,
          {.key = "size_z",
           .label = TR("filters", "Tile size in z"),
           .help = TR("filters", "How many planes a tile spans. With 0, each plane is filtered by itself."),
           .kind = Kind::Length,
           .initial = Length{0},
           .range = {0, largestTile},
           .usual = {0, 16},
           .role = Role::ForStacks}},
         {&Parameters::limit,
          {.key = "limit",
           .label = TR("filters", "Limit"),
           .help = TR("filters", "About the most that contrast is raised by."),
           .initial = 3.0,
           .range = {1, Tiling::bins},
           .usual = {1, 10}}}});
    const auto add = [](Device& device) { addItemKernels(device, ClaheTasks{}); };
    return {{filter}, add, add};
}

} // namespace reticle
