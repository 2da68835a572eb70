#include "filters/threshold/threshold.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "filters/module.h"
#include "filters/pointwise/pointwise.h"
#include "filters/separable/separable.h"
#include "filters/threshold/methods.h"

namespace reticle {
namespace {

struct Parameters {
    ThresholdMethod method;
    std::optional<double> value;
    Length sigma, sigmaZ;
    double offset;
    bool dark, mayBeEmpty;
};

class Threshold final : public JointOperation {
public:
    Threshold(Parameters parameters, const ImageInfo& input)
        : JointOperation({&input, 1}, maskOf(input)), parameters_(std::move(parameters)), input_(input) {}

    Values automaticValues(Context& context, Index channel, Index time) const override {
        return {{"value", levelOf(context, channel, time)}};
    }

private:
    double levelOf(Context& context, Index channel, Index time) const {
        // A level that was typed as 0.1 must equal the samples that are shown as 0.1.
        if (parameters_.value)
            return input_.type == SampleType::Float32 ? float(*parameters_.value) : *parameters_.value;
        const InputStatistics samples(
            context, 0, input_.box().with(Axis::C, Range::at(channel)).with(Axis::T, Range::at(time)), input_.type);
        return *context.cacheOnDevice(keyOf("level", samples, parameters_), 0, [&] {
            const double level = automaticLevel(samples, parameters_.method);
            return parameters_.mayBeEmpty ? clearOfBackground(samples, level, parameters_.dark) : level;
        });
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const double level = levelOf(context, out.box.c.begin, out.box.t.begin);
        // The dark side is all that is not above, so that the two make up the image.
        if (parameters_.dark)
            runPointwise(context, Beyond{-1}, in, out, std::nextafter(level, INFINITY));
        else
            runPointwise(context, Beyond{}, in, out, level);
    }

    Parameters parameters_;
    ImageInfo input_;
};

Expression threshold(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    if (parameters.value.has_value() != (parameters.method == ThresholdMethod::Manual))
        throw UsageError(
            TR("filters", "The manual method needs a level, and the others find their own[[ (value=auto)]]."));
    if (parameters.method != ThresholdMethod::Local) return expressionOf<Threshold>({in[0]}, parameters, image);
    const Expression mean =
        blurred(in[0], sigmasOf(parameters.sigma, parameters.sigmaZ, image), realTypeFor(image.type));
    return pointwise({in[0], mean}, maskOf(image),
                     Beyond{parameters.dark ? -1.0 : 1.0, parameters.offset, fitsFloat(image.type) ? 2e-6 : 1e-14});
}

Parameter forLocal(Parameter parameter) {
    parameter.onlyWhen = {"method", "local"};
    return parameter;
}

} // namespace

Expression thresholded(const Expression& input, std::optional<double> level) {
    return threshold({.method = level ? ThresholdMethod::Manual : ThresholdMethod::Otsu, .value = level}, {&input, 1});
}

Module thresholdModule() {
    return {{compose<Parameters>(
        {.name = "threshold",
         .category = Category::Segment,
         .otherNames = "binarise; binarize; make binary; otsu",
         .label = TR("filters", "Threshold"),
         .help = TR("filters", "Makes a mask of what is brighter than a level.")},
        threshold,
        {{&Parameters::method,
          {.key = "method",
           .label = TR("filters", "Method"),
           .help = TR("filters",
                      "How the level is found. Otsu's suits two clear classes; Li's and the triangle also "
                      "take faint objects, and Yen's only bright ones. A local level follows uneven light."),
           .kind = Kind::Choice,
           .initial = "otsu",
           .choices = {{"otsu", TR("filters", "Otsu")},
                       {"li", TR("filters", "Li")},
                       {"triangle", TR("filters", "Triangle")},
                       {"yen", TR("filters", "Yen")},
                       {"manual", TR("filters", "Manual")},
                       {"local", TR("filters", "Local")}}}},
         {&Parameters::value,
          {.key = "value",
           .label = TR("filters", "Level"),
           .help = TR("filters", "Values above it are in the mask. Setting it makes the method manual."),
           .initial = Auto{},
           .role = Role::Level,
           .onlyWhen = {"method", "manual otsu li triangle yen"},
           .implies = {"method", "manual"}}},
         {&Parameters::sigma, forLocal(sigmaParameter(15, {1, 60}))},
         {&Parameters::sigmaZ, forLocal(sigmaZParameter())},
         {&Parameters::offset,
          forLocal({.key = "offset",
                    .label = TR("filters", "Offset"),
                    .help = TR("filters", "How far a pixel must stand out from the Gaussian mean around it."),
                    .initial = 0.0,
                    .role = Role::Difference})},
         {&Parameters::dark,
          {.key = "dark",
           .label = TR("filters", "Dark objects"),
           .help = TR("filters", "Takes the other side of the level."),
           .kind = Kind::Switch,
           .initial = false}},
         {&Parameters::mayBeEmpty,
          {.key = "may_be_empty",
           .label = TR("filters", "May be empty"),
           .help = TR("filters",
                      "Where the values make no two classes, as in an empty well, only what stands far out of the "
                      "background counts."),
           .kind = Kind::Switch,
           .initial = false,
           .onlyWhen = {"method", "otsu li triangle yen"}}}})}};
}

} // namespace reticle
