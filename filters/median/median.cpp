#include "filters/median/median.h"

#include "filters/common/channel_operation.h"
#include "filters/common/cpu.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct Parameters {
    Length radius, radiusZ;
    Shape shape;
    double percentile = 50;
};

class Median final : public ChannelOperation {
public:
    Median(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs),
          footprint_{radiusInPixels(parameters.radius, parameters.radiusZ, input()), parameters.shape} {
        rank_ = std::min(int(footprint_.count() * parameters.percentile / 100), footprint_.count() - 1);
        // The smallest discs are squares, which have the better kernels.
        if (footprint_.holds(footprint_.radius.x, footprint_.radius.y)) footprint_.shape = Shape::Square;
    }

    Index scratchBytes(const Box& box) const override {
        constexpr Index bytesPerRank = 60;
        return hasSmallTables(footprint_.radius) ? 0 : bytesPerRank * mostRanksAtOnce(box, footprint_.radius);
    }

private:
    Radius reach() const override { return footprint_.radius; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        context.run(MedianTask{in, out, footprint_, rank_});
    }

    Footprint footprint_;
    int rank_;
};

void medianOnCpu(const MedianTask& task, Progress& progress) {
    if (tryCompiledMedian(task, progress)) return;
    const Footprint& footprint = task.footprint;
    const Index bytes = bytesOf(task.input.type);
    const bool countable = bytes == 1 && footprint.shape == Shape::Square && footprint.radius.z == 0;
    // A network's cost grows with the window's area, and that of ranks with its side.
    const int mostInNetwork = countable ? 21 * 21 : bytes == 1 ? 33 * 33 : bytes == 2 ? 25 * 25 : 21 * 21;
    const bool small = footprint.count() <= mostInNetwork && bytes <= 4;
    (small ? medianByNetwork : countable ? medianByCounts : medianByRanks)(task, progress);
}

void medianPlainly(const MedianTask& task, Progress& progress) {
    const std::vector<Offset> offsets = task.footprint.offsets();
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        std::vector<double> window(offsets.size());
        std::ranges::transform(offsets, window.begin(),
                               [&](Offset d) { return nearestSample(task.input, x + d.x, y + d.y, z + d.z); });
        const auto taken = window.begin() + task.rank;
        std::ranges::nth_element(window, taken,
                                 [](double a, double b) { return a < b || (std::isnan(b) && !std::isnan(a)); });
        setSample(task.output, x, y, z, 0, *taken);
    });
}

} // namespace

Index mostRanksAtOnce(const Box& box, const Radius& radius) {
    // The budget has no room set aside for small tables. Those of a long, thin window may not fit a small GPU's block.
    return std::min(4 * Box{box.x, box.y, box.z}.grown(radius).count(), Index(1) << (hasSmallTables(radius) ? 17 : 24));
}

Parameter shapeParameter() {
    return {.key = "shape",
            .label = TR("filters", "Shape"),
            .help = TR("filters", "The window's outline in each plane. A disc gives ImageJ's result."),
            .kind = Kind::Choice,
            .initial = "square",
            .choices = {{"square", TR("filters", "Square")}, {"disc", TR("filters", "Disc")}}};
}

Expression despeckled(const Expression& input) {
    return expressionOf<Median>({input}, Parameters{Length{1}, Length{0}, Shape::Square}, std::vector{input.image});
}

Module medianModule() {
    const Field<Parameters> radius{&Parameters::radius, radiusParameter({0, 15})},
        radiusZ{&Parameters::radiusZ, radiusZParameter()}, shape{&Parameters::shape, shapeParameter()};
    const Filter median = declare<Median, Parameters>(
        {.name = "median",
         .category = Category::Smooth,
         .otherNames = "despeckle; salt and pepper; remove outliers",
         .phrase = "median filter",
         .keepsScale = true,
         .label = TR("filters", "Median"),
         .help =
             TR("filters", "Removes speckle and hot pixels, and keeps edges: the exact middle value of each window.")},
        {radius, radiusZ, shape});
    const Filter percentile = declare<Median, Parameters>(
        {.name = "percentile",
         .category = Category::Smooth,
         .otherNames = "rank",
         .phrase = "percentile filter",
         .keepsScale = true,
         .label = TR("filters", "Percentile"),
         .help =
             TR("filters", "The value at any rank of each window. A low one in a large window finds the background.")},
        {{&Parameters::percentile,
          {.key = "percentile",
           .label = TR("filters", "Percentile"),
           .help = TR("filters", "The share of the window that lies below the value: 0 is the least, 50 the median."),
           .initial = 50.0,
           .range = {0, 100},
           .usual = {0, 100},
           .unit = TR("filters", "%")}},
         radius,
         radiusZ,
         shape});
    return {{median, percentile},
            [](Device& device) { device.addKernel<MedianTask>(medianOnCpu); },
            [](Device& device) { device.addKernel<MedianTask>(medianPlainly); }};
}

} // namespace reticle
