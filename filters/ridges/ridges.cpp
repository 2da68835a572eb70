#include "filters/ridges/ridges.h"

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/input_statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/common/metric.h"
#include "filters/module.h"
#include "filters/pointwise/pointwise.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

using Measure = RidgeTask::Measure;

struct Parameters {
    Measure method;
    Length sigma;
    int scales;
    bool dark;
    std::optional<double> contrast;
    std::optional<Dims> dims;
};

/// At one scale. For an automatic contrast, its second input is the Hessian's norm at the finest.
class Ridges final : public JointOperation {
public:
    Ridges(std::span<const ImageInfo> inputs, Parameters parameters, const Triple& sigmas)
        : JointOperation(inputs, withoutAlpha(withNewValues(inputs.front(), SampleType::Float32))),
          parameters_(std::move(parameters)),
          sigmas_(sigmas) {}

    Box inputBox(size_t port, const Box& box) const override {
        return port == 0 ? box.grown({1, 1, sigmas_[2] > 0}) : Box{};
    }
    /// Two eigenvalues that are nearly equal have few right digits.
    Tolerance tolerance() const override { return {.relative = 1e-2, .onAverage = true}; }

    Values automaticValues(Context& context, Index channel, Index time) const override {
        if (parameters_.method != Measure::Frangi) return {};
        return {{"contrast", contrastOf(context, {{}, {}, {}, Range::at(channel), Range::at(time)})}};
    }

private:
    double contrastOf(Context& context, const Box& box) const {
        if (parameters_.contrast || parameters_.method != Measure::Frangi) return parameters_.contrast.value_or(1);
        return InputStatistics(context, 1, wholeVolume(box), SampleType::Float32).quantiles({0, 0.999}).high / 2;
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        context.run(RidgeTask{parameters_.method,
                              in[0],
                              out,
                              {float(sigmas_[0]), float(sigmas_[1]), float(sigmas_[2])},
                              parameters_.dark ? 1.F : -1.F,
                              float(contrastOf(context, out.box))});
    }

    Parameters parameters_;
    Triple sigmas_;
};

/// The image as float32, less an offset that this could not hold.
class WithoutOffset final : public ChannelOperation {
public:
    explicit WithoutOffset(std::span<const ImageInfo> inputs) : ChannelOperation(inputs) {}
    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }

private:
    Radius reach() const override { return {}; }
    void computeVolume(Context& context, const View& in, const View& out) const override {
        context.run(
            ConvertTask{in, out, 1, -InputStatistics(context, 0, wholeVolume(out.box), in.type).offsetForFloat()});
    }
};

Expression ridges(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    const Metric metric(image, parameters.dims);
    const Expression narrow = fitsFloat(image.type) ? in[0] : expressionOf<WithoutOffset>({in[0]}, imagesOf(in));
    std::optional<Expression> best, finestNorm;
    for (int scale = 0; scale < parameters.scales; ++scale) {
        const double sigma = metric.lengthOf(parameters.sigma, image.calibration, "sigma") * std::pow(1.5, scale);
        const Triple sigmas{sigma / metric.step[0], sigma / metric.step[1],
                            metric.isVolume ? sigma / metric.step[2] : 0};
        if (const double widest = std::ranges::max(sigmas); widest > largestSigma)
            throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), "sigma", widest,
                             largestSigma);
        std::vector inputs{blurred(narrow, sigmas, SampleType::Float32)};
        if (parameters.method == Measure::Frangi && !parameters.contrast) {
            if (!finestNorm)
                finestNorm = expressionOf<Ridges>(inputs, imagesOf(inputs), Parameters{Measure::Norm}, sigmas);
            inputs.push_back(*finestNorm);
        }
        const Expression own = expressionOf<Ridges>(inputs, imagesOf(inputs), parameters, sigmas);
        best = best ? pointwise({*best, own}, own.image, Arithmetic{Arithmetic::Operator::Max}) : own;
    }
    return metric.withDims(*best);
}

} // namespace

Module ridgesModule() {
    Parameter sigma = sigmaParameter(1.5, {0.5, 5});
    sigma.help = TR("filters", "The finest scale: about half the width of the thinnest line.");
    sigma.range.low = 0.3;
    const Filter filter = compose<Parameters>(
        {.name = "ridges",
         .category = Category::Enhance,
         .otherNames = "frangi; sato; tubeness; vesselness; neurites; filaments",
         .phrase = "enhancement of ridges by the Hessian's eigenvalues",
         .label = TR("filters", "Ridges"),
         .help = TR("filters", "Brings out lines and tubes, such as neurites and vessels, as float32.")},
        ridges,
        {{&Parameters::method,
          {.key = "method",
           .label = TR("filters", "Method"),
           .help = TR("filters", "Frangi's gives 0 to 1, and passes over blobs. Sato's follows the line's brightness."),
           .kind = Kind::Choice,
           .initial = "frangi",
           .choices = {{"frangi", TR("filters", "Frangi")}, {"sato", TR("filters", "Sato")}}}},
         {&Parameters::sigma, sigma},
         {&Parameters::scales,
          {.key = "scales",
           .label = TR("filters", "Scales"),
           .help = TR("filters", "Each is 1.5 times the one before, and the strongest response counts."),
           .kind = Kind::Integer,
           .initial = 2.0,
           .range = {1, 12},
           .usual = {1, 4}}},
         {&Parameters::dark,
          {.key = "dark",
           .label = TR("filters", "Dark lines"),
           .help = TR("filters", "Finds dark lines on a bright ground."),
           .kind = Kind::Switch,
           .initial = false}},
         {&Parameters::contrast,
          {.key = "contrast",
           .label = TR("filters", "Contrast"),
           .help = TR("filters",
                      "Lines with less curvature fade. By default it is half of what the strongest thousandth has."),
           .initial = Auto{},
           .range = {0, 1e30},
           .role = Role::Difference,
           .onlyWhen = {"method", "frangi"}}},
         {&Parameters::dims, dimsParameter()}});
    const auto add = [](Device& device) { addItemKernels(device, RidgeTasks{}); };
    return {{filter}, add, add};
}

} // namespace reticle
