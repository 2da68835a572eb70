#include "filters/spots/spots.h"

#include <fmt/format.h>

#include "filters/common/channel_operation.h"
#include "filters/common/input_statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/label/label.h"
#include "filters/median/median.h"
#include "filters/module.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

class Maxima final : public JointOperation {
public:
    /// The second input, for an automatic level, is the response of the image without its hot pixels.
    Maxima(std::span<const ImageInfo> inputs, std::optional<double> level, int reachZ)
        : JointOperation(inputs, maskOf(inputs.front())), level_(level), reachZ_(reachZ) {}

    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box.grown({1, 1, reachZ_}) : Box{}; }

    Values automaticValues(Context& context, Index channel, Index time) const override {
        return {{"level", levelOf(context, {{}, {}, {}, Range::at(channel), Range::at(time)})}};
    }

private:
    double levelOf(Context& context, const Box& box) const {
        if (level_) return *level_;
        const auto responsesIn = [&](size_t port) {
            return InputStatistics(context, port, wholeVolume(box), SampleType::Float32);
        };
        const auto peakIn = [&](size_t port) {
            const Interval all = responsesIn(port).quantiles({0, 1});
            return std::max(all.high, -all.low);
        };
        // Noise passes five deviations once in millions of pixels, but is stronger where the image is bright, and may
        // be clipped away. So the level also follows the strongest response, though not a hot pixel's, and not far.
        const double deviation = responsesIn(0).robustDeviation(), peak = peakIn(1) > 0 ? peakIn(1) : peakIn(0);
        const bool noisy = deviation > 1e-6 * peak;
        return noisy ? std::clamp(peak / 20, 5 * deviation, 15 * deviation) : peak / 20;
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        context.run(MaximaTask{in[0], out, levelOf(context, out.box), reachZ_});
    }

    std::optional<double> level_;
    int reachZ_;
};

struct Parameters {
    Length sigma;
    std::optional<Length> sigmaZ;
    std::optional<double> level;
    bool dark;
};

Expression spots(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    const Triple spacing = image.calibration.proportions();
    const double across = sigmasOf(parameters.sigma, {}, image)[0] * spacing[0] / spacing[2];
    const Length sigmaZ = parameters.sigmaZ.value_or(Length{std::clamp<double>(across, 1, largestSigma)});
    const Triple sigmas = sigmasOf(parameters.sigma, sigmaZ, image);
    const Expression response = laplacianOfGaussian(in[0], sigmas, parameters.dark ? 1 : -1);
    const Metric metric(image, sigmas[2] > 0 ? Dims::Three : Dims::Two);
    std::vector responses{response};
    if (!parameters.level) responses.push_back(laplacianOfGaussian(despeckled(in[0]), sigmas, 1));
    const Expression maxima = expressionOf<Maxima>(responses, imagesOf(responses), parameters.level, metric.isVolume);
    Expression numbered = labelled(maxima, metric, Connectivity::Full);
    numbered.automatic = {{"sigma_z", sigmaZ}};
    numbered.image.points = true;
    return numbered;
}

} // namespace

Module spotsModule() {
    Parameter sigma = sigmaParameter(1.5, {0.5, 8}), sigmaZ = sigmaZParameter();
    sigma.help = TR("filters", "The spots' size: about 0.4 of their width at half height.");
    sigmaZ.help = TR("filters",
                     "Their size across planes: by default the same length, and one plane at least. With 0, each plane "
                     "has its own spots.");
    sigmaZ.initial = Auto{};
    const Filter filter = compose<Parameters>(
        {.name = "spots",
         .category = Category::Segment,
         .otherNames = "find maxima; foci; puncta; blobs",
         .phrase = "spot detection by a Laplacian of Gaussian",
         .label = TR("filters", "Find spots"),
         .help = TR("filters", "Numbers the centres of small blobs: the peaks of a Laplacian of Gaussian.")},
        spots,
        {{&Parameters::sigma, sigma},
         {&Parameters::sigmaZ, sigmaZ},
         {&Parameters::level,
          {.key = "level",
           .label = TR("filters", "Level"),
           .help =
               TR("filters",
                  "The least response, which is about half of a spot's height. By default it is well above the noise."),
           .initial = Auto{},
           .range = {0, 1e30},
           .role = Role::Difference}},
         {&Parameters::dark,
          {.key = "dark",
           .label = TR("filters", "Dark spots"),
           .help = TR("filters", "Finds dark spots on a bright ground."),
           .kind = Kind::Switch,
           .initial = false}}});
    const auto add = [](Device& device) { addItemKernels(device, SpotTasks{}); };
    return {{filter}, add, add};
}

} // namespace reticle
