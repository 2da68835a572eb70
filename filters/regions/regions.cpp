#include "filters/regions/regions.h"

#include "core/base/error.h"
#include "core/image/region_raster.h"
#include "core/operation/drawing.h"
#include "filters/channels/channels.h"
#include "filters/common/channel_operation.h"
#include "filters/module.h"

namespace reticle {
namespace {

enum class Output { Mask, Labels };

/// The plan turns all but the output into the node's Drawing.
struct Parameters {
    std::string shapes;
    Output output;
    std::string path;
    bool same;
};

class DrawRegions final : public Operation {
public:
    DrawRegions(Output output, const Expression& input)
        : drawing_(input.drawing), image_(output == Output::Mask ? maskOf(input.image) : labelsOf(input.image)) {
        image_.size.c = 1;
        image_.channels.clear();
        Legend::Entries entries;
        for (const Region& region : drawing_->regions) {
            if (!region.holdsPixels())
                throw UsageError(TR("core", "“%1” is a line, which holds no pixels."),
                                 region.name.empty() ? region.text() : region.name);
            bounds_.push_back(boundsWithin(region, image_.box()));
            if (output == Output::Labels) entries[region.label] = {region.name, region.category, region.colour};
        }
        if (output == Output::Labels) image_.legend.emplace(std::move(entries));
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        context.load(output, [&](const View& host) {
            LabelMap().draw(host);
            for (size_t index = 0; index < bounds_.size(); ++index)
                if (!intersection(bounds_[index], host.box).empty())
                    drawRegion(drawing_->regions[index], host, context.progress());
        });
    }

private:
    std::shared_ptr<const Drawing> drawing_;
    ImageInfo image_;
    std::vector<Box> bounds_;
};

Expression drawRegions(const Parameters& parameters, std::span<const Expression> in) {
    return lastExpression(std::make_shared<DrawRegions>(parameters.output, in[0]), {in[0]});
}

} // namespace

Module regionsModule() {
    return {{compose<Parameters>(
        {.name = "regions",
         .category = Category::Segment,
         .otherNames = "roi; selection; annotation",
         .label = TR("filters", "Regions"),
         .help = TR("filters", "Turns regions into a mask or labels: drawn ones, or those of ImageJ or QuPath.")},
        drawRegions,
        {{&Parameters::shapes,
          {.key = "shapes",
           .label = TR("filters", "Regions"),
           .help = TR("filters",
                      "Names or classes of regions, or shapes such as “ellipse 10 10 50 30”, with semicolons between "
                      "them. Left empty, it takes all regions."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Regions}},
         {&Parameters::output,
          {.key = "output",
           .label = TR("filters", "Output"),
           .help = TR("filters",
                      "Labels number the regions from 1. Where two overlap, the later one has the pixel, but each is "
                      "measured whole."),
           .kind = Kind::Choice,
           .initial = "mask",
           .choices = {{"mask", TR("filters", "Mask")}, {"labels", TR("filters", "Labels")}}}},
         {&Parameters::path,
          {.key = "path",
           .label = TR("filters", "File"),
           .help = TR("filters",
                      "A .roi, .zip or .tif of ImageJ's, or GeoJSON, whose regions take the place of the drawn ones. "
                      "{folder} and {name} stand for the opened image's."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::File}},
         {&Parameters::same, sameForAllParameter()}})}};
}

} // namespace reticle
