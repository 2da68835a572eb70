#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/parts.h"
#include "core/operation/drawing.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/track/tasks.h"
#include "filters/track/track.h"

namespace reticle {
namespace {

using Station = AlongLineTask::Station;

struct Parameters {
    std::string line; ///< The plan turns it into the node's Drawing.
    int width;
};

/// They lie one pixel's width apart. `aspect` is a pixel's height in widths.
std::vector<Station> stationsOn(const Region& line, double aspect) {
    std::vector<Station> stations;
    double start = 0;
    for (size_t corner = 1; corner < line.points.size(); ++corner) {
        const Point from = line.points[corner - 1], to = line.points[corner];
        const double length = std::hypot(to.x - from.x, aspect * (to.y - from.y)), dx = (to.x - from.x) / length,
                     dy = (to.y - from.y) / length;
        while (length > 0 && double(stations.size()) <= start + length + 1e-9) {
            const double along = double(stations.size()) - start;
            stations.push_back({float(from.x - 0.5 + along * dx), float(from.y - 0.5 + along * dy), float(-dy * aspect),
                                float(dx / aspect)});
        }
        start += length;
    }
    return stations;
}

class Kymograph final : public Operation {
public:
    Kymograph(const ImageInfo& input, const Region& line, int width)
        : input_(input), width_(width), planes_{0, input.size.z} {
        const auto isInside = [&](Point point) {
            return point.x >= 0 && point.y >= 0 && point.x <= double(input.size.x) && point.y <= double(input.size.y);
        };
        if (!line.isLine() || line.plane || !std::ranges::all_of(line.points, isInside))
            throw UsageError(TR("filters", "It needs one line that lies within a plane of the image."));
        const Triple spacing = input.calibration.proportions();
        stations_ = stationsOn(line, std::clamp(spacing[1] / spacing[0], 1e-3, 1e3));
        planes_ = intersection(input.box(), input.box().with(Axis::Z, line.planes().value_or(planes_))).z;
        if (stations_.empty() || planes_.size() == 0)
            throw UsageError(TR("filters", "It needs one line that lies within a plane of the image."));
        reach_ = int(width * std::max({spacing[0] / spacing[1], spacing[1] / spacing[0]}) / 2) + 2;
    }

    /// Its axes are a length and a time, so it lies nowhere in the world.
    ImageInfo output() const override {
        ImageInfo image = withNewValues(input_, SampleType::Float32);
        image.size = {std::ssize(stations_), input_.size.t, planes_.size(), input_.size.c};
        image.calibration = {};
        image.file = {};
        return image;
    }
    Box inputBox(size_t, const Box&) const override { return {}; }
    Tolerance tolerance() const override { return {.relative = 1e-4, .ofInput = true}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        const Buffer<Station> stations(context.device(), stations_);
        constexpr Index stretch = 256;
        forEachCell(output.box, {stretch}, context.progress(), [&](const Box& cell) {
            Box read = pixelOf(stations_[cell.x.begin]);
            for (Index x = cell.x.begin; x < cell.x.end; ++x) read = hull(read, pixelOf(stations_[x]));
            read = read.grown({reach_, reach_});
            read = {read.x, read.y, Range::at(planes_.begin + cell.z.begin), cell.c, cell.y};
            const Tile pixels = context.pull(0, intersection(read, input_.box()), Keep::ForOthers);
            View plane = pixels;
            plane.box.z = cell.z;
            context.run(AlongLineTask{plane, output.crop(cell), stations.data(), width_});
        });
    }

private:
    static Box pixelOf(const Station& station) { return {Range::at(Index(station.x)), Range::at(Index(station.y))}; }

    ImageInfo input_;
    int width_, reach_ = 0;
    Range planes_;
    std::vector<Station> stations_;
};

Expression kymograph(const Parameters& parameters, std::span<const Expression> in) {
    if (!in[0].drawing || in[0].drawing->regions.size() != 1)
        throw UsageError(TR("filters", "Draw a line, and give its name."));
    return lastExpression(std::make_shared<Kymograph>(in[0].image, in[0].drawing->regions.front(), parameters.width),
                          {in[0]});
}

} // namespace

Filter kymographFilter() {
    return compose<Parameters>(
        {.name = "kymograph",
         .category = Category::Time,
         .otherNames = "space-time plot; multi kymograph",
         .corrects = true,
         .keepsScale = true,
         .label = TR("filters", "Kymograph"),
         .help = TR("filters", "The values along a line, with a row for each time point, as float32."),
         .preview = Filter::Preview::None},
        kymograph,
        {{&Parameters::line,
          {.key = "line",
           .label = TR("filters", "Line"),
           .help = TR("filters", "The name of a line or a polyline, or a shape such as “line 10 10 50 30”."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Regions}},
         {&Parameters::width,
          {.key = "width",
           .label = TR("filters", "Width"),
           .help = TR("filters", "How many pixels across the line are averaged."),
           .kind = Kind::Integer,
           .initial = 1.0,
           .range = {1, 255},
           .usual = {1, 15}}}});
}

} // namespace reticle
