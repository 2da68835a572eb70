#include "filters/regions/regions.h"

#include "core/image/region.h"
#include "filters/common/channel_operation.h"
#include "filters/module.h"

namespace reticle {
namespace {

enum class Output { Mask, Labels };

struct Parameters {
    std::string shapes;
    Output output;
};

class DrawRegions final : public Operation {
public:
    DrawRegions(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : regions_(regionsListed(parameters.shapes, {})),
          image_(parameters.output == Output::Mask ? maskOf(inputs.front()) : labelsOf(inputs.front())) {
        image_.size.c = 1;
        image_.channels.clear();
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        context.load(output, [&](const View& host) {
            if (image_.content == Content::Mask)
                draw<std::uint8_t>(host, context.progress());
            else
                draw<std::uint32_t>(host, context.progress());
        });
    }

private:
    template <class T>
    void draw(const View& host, const Progress& progress) const {
        const Box& box = host.box;
        forEachRow(box,
                   [&](Index y, Index z, Index c, Index t) { std::fill_n(host.row<T>(y, z, c, t), box.x.size(), 0); });
        for (size_t index = 0; index < regions_.size(); ++index) {
            progress.check();
            const T value = image_.content == Content::Mask ? 1 : T(index + 1);
            if (regions_[index].plane) {
                drawAcross(regions_[index], value, host, progress);
                continue;
            }
            const Range rows = intersection(box, box.with(Axis::Y, regions_[index].bounds().y)).y;
            for (Index row = rows.begin; row < rows.end; ++row)
                for (const Range run : regions_[index].runsIn(row))
                    if (const View part = host.crop(Axis::X, run).crop(Axis::Y, Range::at(row)); !part.box.empty())
                        forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
                            std::fill_n(part.row<T>(y, z, c, t), part.box.x.size(), value);
                        });
        }
    }

    /// A voxel is in a region that lies across the planes if the nearest of the region's own pixels is.
    template <class T>
    static void drawAcross(const Region& region, T value, const View& host, const Progress& progress) {
        const Affine toRegion = region.plane->inverse();
        const Box bounds = region.bounds();
        std::map<Index, std::vector<Range>> runsByRow;
        forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
            progress.check();
            T* row = host.row<T>(y, z, c, t);
            for (Index x = host.box.x.begin; x < host.box.x.end; ++x) {
                const Triple at = toRegion({double(x), double(y), double(z)});
                const Point place{at[0] + 0.5, at[1] + 0.5};
                if (std::abs(place.x) + std::abs(place.y) > 1e15 || !place.isIn(bounds)) continue;
                const auto [runs, isNew] = runsByRow.try_emplace(Index(std::floor(place.y)));
                if (isNew) runs->second = region.runsIn(runs->first);
                if (std::ranges::any_of(runs->second,
                                        [&](Range run) { return run.contains(Index(std::floor(place.x))); }))
                    row[x - host.box.x.begin] = value;
            }
        });
    }

    std::vector<Region> regions_;
    ImageInfo image_;
};

} // namespace

Module regionsModule() {
    return {{declare<DrawRegions, Parameters>(
        {.name = "regions",
         .label = TR("filters", "Regions"),
         .help = TR("filters", "Turns drawn regions into a mask or labels, in every plane of the image.")},
        {{&Parameters::shapes,
          {.key = "shapes",
           .label = TR("filters", "Regions"),
           .help = TR("filters",
                      "Names of regions, or shapes such as “ellipse 10 10 50 30”, with semicolons between them. Left "
                      "empty, it takes all regions."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Regions}},
         {&Parameters::output,
          {.key = "output",
           .label = TR("filters", "Output"),
           .help = TR("filters", "Labels number the regions from 1. Where two overlap, the later one has the pixel."),
           .kind = Kind::Choice,
           .initial = "mask",
           .choices = {{"mask", TR("filters", "Mask")}, {"labels", TR("filters", "Labels")}}}}})}};
}

} // namespace reticle
