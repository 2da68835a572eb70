#include "core/view/label_colours.h"

#include "core/image/label_map.h"
#include "core/image/parts.h"

namespace reticle {
namespace {

/// Visits the runs of labels above 0 in a host view of one channel and time point.
template <class Visitor>
void forEachRunIn(const View& labels, const Visitor& visit) {
    visitType(labels.type, [&]<class T>(T) {
        forEachRow(labels.box, [&](Index y, Index z, Index c, Index t) {
            const T* row = labels.row<const T>(y, z, c, t);
            for (Index x = 0, end = 1; x < labels.box.x.size(); x = end++) {
                while (end < labels.box.x.size() && row[end] == row[x]) ++end;
                if (row[x] > 0)
                    visit(VoxelRun{{labels.box.x.begin + x, labels.box.x.begin + end}, y, z, std::uint32_t(row[x])});
            }
        });
    });
}

void fill(const View& host, const VoxelRun& run, std::uint32_t label) {
    std::fill_n(
        reinterpret_cast<std::uint32_t*>(host.address(run.x.begin, run.y, run.z, host.box.c.begin, host.box.t.begin)),
        run.x.size(), label);
}

std::uint32_t numberWithHueOf(const Rgb& colour) {
    const Triple wanted{double(colour[0]), double(colour[1]), double(colour[2])};
    return std::ranges::max(std::views::iota(1U, 256U), {},
                            [&](std::uint32_t number) { return dot(wanted, colourOfHue(hueOf(number))); });
}

class NearestHues final : public Operation {
public:
    explicit NearestHues(ImageInfo labels) : image_(std::move(labels)) { image_.type = SampleType::UInt32; }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        std::map<Rgb, std::uint32_t> numbers;
        const auto numberFor = [&](std::uint32_t label) {
            const std::optional<Rgb>& colour = (*image_.legend)[label].colour;
            if (colour && !numbers.contains(*colour)) numbers[*colour] = numberWithHueOf(*colour);
            return colour ? numbers[*colour] : label;
        };
        forEachCell(output.box, {image_.size.x, image_.size.y, 8}, context.progress(), [&](const Box& slab) {
            const Tile labels = context.device().download(context.pull(0, slab));
            context.load(output.crop(slab), [&](const View& host) {
                LabelMap().draw(host);
                forEachRunIn(labels.crop(host.box),
                             [&](const VoxelRun& run) { fill(host, run, numberFor(run.label)); });
            });
        });
    }

private:
    ImageInfo image_;
};

} // namespace

std::vector<ColouredLabels> partedByColour(const View& labels, const Legend& legend, int margin) {
    std::map<std::optional<Rgb>, std::vector<VoxelRun>> runs;
    forEachRunIn(labels, [&](const VoxelRun& run) { runs[legend[run.label].colour].push_back(run); });
    std::vector<ColouredLabels> parts;
    for (const auto& [colour, own] : runs) {
        Box bounds;
        for (const VoxelRun& run : own)
            bounds = hull(bounds, labels.box.with(Axis::X, run.x).with(Axis::Y, Range::at(run.y)));
        const Tile tile = hostTile(intersection(bounds.grown({margin, margin}), labels.box), SampleType::UInt32);
        LabelMap().draw(tile);
        for (const VoxelRun& run : own) fill(tile, run, run.label);
        parts.push_back({colour, tile});
    }
    return parts;
}

Expression withNearestHues(const Expression& labels) {
    const auto& legend = labels.image.legend;
    return legend && legend->hasColours() ? expressionOf<NearestHues>({labels}, labels.image) : labels;
}

} // namespace reticle
