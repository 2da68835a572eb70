#include "filters/median/median.h"

#include "filters/common/channel_operation.h"
#include "filters/common/cpu.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct Parameters {
    Length radius, radiusZ;
    Shape shape;
};

class Median final : public ChannelOperation {
public:
    Median(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs),
          footprint_{radiusInPixels(parameters.radius, parameters.radiusZ, input()), parameters.shape} {
        // The smallest discs are squares, which have the better kernels.
        if (footprint_.holds(footprint_.radius.x, footprint_.radius.y)) footprint_.shape = Shape::Square;
    }

    /// A padded copy of the input, for windows that have no network.
    Index scratchBytes(const Box& box) const override {
        return inputBox(0, box).with(Axis::C, {0, 1}).with(Axis::T, {0, 1}).count() * bytesOf(input().type);
    }

private:
    Radius reach() const override { return footprint_.radius; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        context.run(MedianTask{in, out, footprint_});
    }

    Footprint footprint_;
};

void medianOnCpu(const MedianTask& task, Job& job) {
    // A network's cost grows with the window's area, and a histogram's with its side.
    const bool small = task.footprint.count() <= 21 * 21 && bytesOf(task.input.type) <= 4;
    (small ? medianByNetwork : medianByHistogram)(task, job);
}

void medianPlainly(const MedianTask& task, Job& job) {
    const std::vector<Offset> offsets = task.footprint.offsets();
    forEachPixel(task.output.box, job, [&](int x, int y, int z) {
        std::vector<double> window(offsets.size());
        std::ranges::transform(offsets, window.begin(),
                               [&](Offset d) { return nearestSample(task.input, x + d.x, y + d.y, z + d.z); });
        const auto middle = window.begin() + std::ssize(window) / 2;
        std::ranges::nth_element(window, middle,
                                 [](double a, double b) { return a < b || (std::isnan(b) && !std::isnan(a)); });
        setSample(task.output, x, y, z, 0, *middle);
    });
}

} // namespace

Parameter shapeParameter() {
    return {.key = "shape",
            .label = TR("filters", "Shape"),
            .help = TR("filters", "The window's outline in each plane. A disc gives ImageJ's result."),
            .kind = Kind::Choice,
            .initial = "square",
            .choices = {{"square", TR("filters", "Square")}, {"disc", TR("filters", "Disc")}}};
}

Module medianModule() {
    const Filter filter = declare<Median, Parameters>(
        {.name = "median",
         .label = TR("filters", "Median"),
         .help =
             TR("filters", "Removes speckle and hot pixels, and keeps edges: the exact middle value of each window.")},
        {{&Parameters::radius, radiusParameter({0, 15})},
         {&Parameters::radiusZ, radiusZParameter()},
         {&Parameters::shape, shapeParameter()}});
    return {{filter},
            [](Device& device) { device.addKernel<MedianTask>(medianOnCpu); },
            [](Device& device) { device.addKernel<MedianTask>(medianPlainly); }};
}

} // namespace reticle
