#include "filters/bilateral/bilateral.h"

#include <numbers>

#include "filters/common/channel_operation.h"
#include "filters/common/cpu.h"
#include "filters/common/input_statistics.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct Parameters {
    Length radius, radiusZ;
    std::optional<Length> sigmaSpace;
    std::optional<double> sigmaRange;
    int iterations;
};

/// Turns exp(-d² / 2 sigma²) into 2^-(scale · d)². With a sigma of 0, only d = 0 has any weight.
double scaleFor(double sigma) {
    return std::sqrt(std::numbers::log2e / 2) / std::max(sigma, 1e-300);
}

class Bilateral final : public ChannelOperation {
public:
    Bilateral(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs),
          parameters_(parameters),
          radius_(radiusInPixels(parameters.radius, parameters.radiusZ, input())) {
        const Length sigma = sigmaSpace();
        const std::array reaches{radius_.x, radius_.y, radius_.z};
        for (size_t axis = 0; axis < 3; ++axis)
            if (reaches[axis] > 0)
                spaceScale_[axis] =
                    scaleFor(std::max(sigma.pixels(input().calibration, Axis(axis), "sigma_space"), 0.01));
    }

    ImageInfo output() const override { return withMeans(input(), input().type); }

    Index scratchBytes(const Box& box) const override {
        return std::min(parameters_.iterations - 1, 2) * intersection(inputBox(0, box), input().box()).count() *
               bytesOf(input().type);
    }

    Values automaticValues(Context& context, Index channel, Index time) const override {
        const Box where{{}, {}, {}, input().colourGroup(channel), Range::at(time)};
        return {{"sigma_space", sigmaSpace()}, {"sigma_range", sigmaRange(context, where)}};
    }

    /// A value near a tie may round either way, and the next pass starts from it.
    Tolerance tolerance() const override {
        return {isFloat(input().type) ? 0.0 : 2.0 * parameters_.iterations - 1,
                1e-5 * parameters_.iterations * isFloat(input().type)};
    }

private:
    Radius reachOf(int passes) const { return {radius_.x * passes, radius_.y * passes, radius_.z * passes}; }
    Radius reach() const override { return reachOf(parameters_.iterations); }
    bool joinsColours() const override { return true; }

    Length sigmaSpace() const {
        const Length& radius = parameters_.radius.value > 0 ? parameters_.radius : parameters_.radiusZ;
        return parameters_.sigmaSpace.value_or(Length{radius.value / 2, radius.unit});
    }

    double sigmaRange(Context& context, const Box& box) const {
        if (parameters_.sigmaRange) return *parameters_.sigmaRange;
        return InputStatistics(context, 0, wholeVolume(box), input().type).robustRange({0.01, 0.99}).width() / 10;
    }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const double rangeScale = scaleFor(sigmaRange(context, out.box));
        Tile from{in};
        for (int left = parameters_.iterations - 1; left >= 0; --left) {
            const auto stage = context.progress().part(parameters_.iterations - 1 - left, parameters_.iterations);
            const Box box = intersection(out.box.grown(reachOf(left)), in.box);
            const Tile to = left == 0 ? Tile{out} : context.device().allocate(box, out.type);
            context.run(BilateralTask{from, to, radius_, {spaceScale_[0], spaceScale_[1], spaceScale_[2]}, rangeScale});
            from = to;
        }
    }

    Parameters parameters_;
    Radius radius_;
    Triple spaceScale_{};
};

void bilateralPlainly(const BilateralTask& task, Progress& progress) {
    const auto square = [](double value) { return value * value; };
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        Triple sums{};
        double weights = 0;
        for (int dz = -task.radius.z; dz <= task.radius.z; ++dz)
            for (int dy = -task.radius.y; dy <= task.radius.y; ++dy)
                for (int dx = -task.radius.x; dx <= task.radius.x; ++dx) {
                    const auto neighbour = [&](int c) { return nearestSample(task.input, x + dx, y + dy, z + dz, c); };
                    double far = square(dx * task.spaceScale[0]) + square(dy * task.spaceScale[1]) +
                                 square(dz * task.spaceScale[2]);
                    for (int c = 0; c < task.channels(); ++c)
                        far += square((neighbour(c) - nearestSample(task.input, x, y, z, c)) * task.rangeScale);
                    if (!std::isfinite(far)) continue;
                    weights += std::exp2(-far);
                    for (int c = 0; c < task.channels(); ++c) sums[c] += std::exp2(-far) * neighbour(c);
                }
        for (int c = 0; c < task.channels(); ++c)
            setSample(task.output, x, y, z, c, weights > 0 ? sums[c] / weights : nearestSample(task.input, x, y, z, c));
    });
}

} // namespace

Module bilateralModule() {
    const Filter filter = declare<Bilateral, Parameters>(
        {.name = "bilateral",
         .category = Category::Smooth,
         .otherNames = "edge preserving",
         .phrase = "bilateral filter",
         .keepsScale = true,
         .label = TR("filters", "Bilateral"),
         .help =
             TR("filters", "Smooths noise and keeps edges: a mean of the neighbours that are both near and similar.")},
        {{&Parameters::radius, radiusParameter({0, 15})},
         {&Parameters::radiusZ, radiusZParameter()},
         {&Parameters::sigmaSpace,
          {.key = "sigma_space",
           .label = TR("filters", "Spatial sigma"),
           .help = TR("filters", "How quickly a neighbour's weight falls with distance. Auto is half the radius."),
           .kind = Kind::Length,
           .initial = Auto{},
           .range = {0.01, 1e6},
           .usual = {0.1, 10}}},
         {&Parameters::sigmaRange,
          {.key = "sigma_range",
           .label = TR("filters", "Range sigma"),
           .help = TR("filters",
                      "Differences well above this count as edges. Auto is a tenth of the range from the 1st to "
                      "the 99th percentile, for each channel and time point."),
           .initial = Auto{},
           .range = {0, 1e30},
           .role = Role::Difference}},
         {&Parameters::iterations,
          {.key = "iterations",
           .label = TR("filters", "Iterations"),
           .help = TR("filters", "How often the filter is applied, with the same sigmas."),
           .kind = Kind::Integer,
           .initial = 1.0,
           .range = {1, 100},
           .usual = {1, 8}}}});
    return {{filter},
            [](Device& device) { device.addKernel<BilateralTask>(bilateralOnCpu); },
            [](Device& device) { device.addKernel<BilateralTask>(bilateralPlainly); }};
}

} // namespace reticle
