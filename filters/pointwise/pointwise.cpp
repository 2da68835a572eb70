#include "filters/pointwise/pointwise.h"

#include <fmt/format.h>

#include "core/error.h"
#include "filters/common/levels.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct ArithmeticParameters {
    Arithmetic::Operator what;
    std::optional<double> value;
};

/// The number that changes least.
double neutralFor(Arithmetic::Operator what) {
    using enum Arithmetic::Operator;
    return what == Multiply || what == Divide || what == Power ? 1 : 0;
}

Flow arithmetic(const ArithmeticParameters& parameters, std::span<const Flow> in) {
    using enum Arithmetic::Operator;
    const Arithmetic::Operator what = parameters.what;
    if (in.size() > 1 && parameters.value)
        throw UsageError(
            TR("filters", "It has both a second image and a value. Unwire the one, or set value to auto."));
    const ImageInfo &first = in.front().image, &second = in.back().image;
    const bool masks = in.size() > 1 && first.content == Content::Mask && second.content == Content::Mask;
    const bool staysMask = masks && (what == Multiply || what == Difference || what == Min || what == Max);
    const SampleType type = fitsFloat(first.type) && fitsFloat(second.type) ? SampleType::Float32 : SampleType::Float64;
    const double number = parameters.value.value_or(neutralFor(what));
    Flow result = pointwise("arithmetic", {in.begin(), in.end()}, staysMask ? first : withNewValues(first, type),
                            Arithmetic{what}, number);
    if (in.size() == 1) result.automatic["value"] = number;
    return result;
}

Filter arithmeticFilter() {
    using Parameters = ArithmeticParameters;
    return compose<Parameters>(
        {.name = "arithmetic",
         .label = TR("filters", "Arithmetic"),
         .help = TR("filters", "Calculates with a number or a second image, in floating point, so nothing is clipped."),
         .inputs = {{"image", TR("core", "Image")}, {"other", TR("filters", "Second image")}},
         .optionalInputs = 1},
        arithmetic,
        {{&Parameters::what,
          {.key = "operation",
           .label = TR("filters", "Operation"),
           .help = TR("filters", "What is done to the first image."),
           .kind = Kind::Choice,
           .initial = "add",
           .choices = {{"add", TR("filters", "Add")},
                       {"subtract", TR("filters", "Subtract")},
                       {"multiply", TR("filters", "Multiply")},
                       {"divide", TR("filters", "Divide")},
                       {"difference", TR("filters", "Absolute difference")},
                       {"min", TR("filters", "The lesser")},
                       {"max", TR("filters", "The greater")},
                       {"power", TR("filters", "Raise to the power")}}}},
         {&Parameters::value,
          {.key = "value",
           .label = TR("filters", "Number"),
           .help = TR("filters", "What to calculate with, if there is no second image."),
           .initial = Auto{},
           .usual = {0, 10}}}});
}

struct InvertParameters {
    std::optional<double> top;
};

Flow invert(const InvertParameters& parameters, std::span<const Flow> in) {
    const ImageInfo& image = in.front().image;
    if (image.content == Content::Labels)
        throw UsageError(TR("filters", "Labels cannot be inverted. For their background, threshold them below 1."));
    const Interval scale = image.content == Content::Mask ? Interval{0, 1} : fullScale(image.type);
    const double top = parameters.top.value_or(scale.low + scale.high);
    const bool sameMeaning = !parameters.top && !image.indexed;
    Flow result = weightedSum({in.front()}, sameMeaning ? image : withNewValues(image, image.type), {{-1}, top});
    result.automatic["top"] = top;
    return result;
}

Filter invertFilter() {
    return compose<InvertParameters>(
        {.name = "invert",
         .label = TR("filters", "Invert"),
         .help = TR("filters", "Turns dark into bright, and a mask into its complement.")},
        invert,
        {{&InvertParameters::top,
          {.key = "top",
           .label = TR("filters", "Top"),
           .help = TR("filters",
                      "Each value is subtracted from this one: by default the type's white, which is 1 for floats."),
           .initial = Auto{},
           .role = Role::Level}}});
}

struct NormaliseParameters {
    double low, high;
    bool clips;
};

class Normalise final : public ChannelOperation {
public:
    Normalise(const NormaliseParameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), parameters_(parameters) {
        if (parameters.low >= parameters.high)
            throw UsageError(TR("filters", "low (%1) must be less than high (%2)."), parameters.low, parameters.high);
    }

    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }

private:
    Radius reach() const override { return {}; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const Box colour = wholeVolume(out.box).with(Axis::C, input().colourGroup(out.box.c.begin));
        const Interval range =
            Population(context, 0, colour, in.type).robustRange({parameters_.low / 100, parameters_.high / 100});
        runPointwise(context, Stretch{range.low, range.width() > 0 ? range.width() : 1, parameters_.clips}, {&in, 1},
                     out);
    }

    NormaliseParameters parameters_;
};

Filter normaliseFilter() {
    using Parameters = NormaliseParameters;
    return declare<Normalise, Parameters>(
        {.name = "normalise",
         .label = TR("filters", "Normalise"),
         .help = TR("filters", "Stretches two percentiles of each channel to 0 and 1, as float32.")},
        {{&Parameters::low,
          {.key = "low",
           .label = TR("filters", "Low percentile"),
           .help = TR("filters", "The one that becomes 0."),
           .initial = 0.0,
           .range = {0, 100},
           .usual = {0, 10},
           .unit = TR("filters", "%")}},
         {&Parameters::high,
          {.key = "high",
           .label = TR("filters", "High percentile"),
           .help = TR("filters", "The one that becomes 1."),
           .initial = 100.0,
           .range = {0, 100},
           .usual = {90, 100},
           .unit = TR("filters", "%")}},
         {&Parameters::clips,
          {.key = "clip",
           .label = TR("filters", "Clip"),
           .help = TR("filters", "Whether values beyond the percentiles become 0 and 1."),
           .kind = Kind::Switch,
           .initial = false}}});
}

struct MaskParameters {
    enum class Side { Inside, Outside } keep;
    double fill;
};

Flow mask(const MaskParameters& parameters, std::span<const Flow> in) {
    ImageInfo image = in.front().image;
    const Interval scale = fullScale(image.type);
    if (!isFloat(image.type) && parameters.fill != std::clamp(std::round(parameters.fill), scale.low, scale.high))
        throw UsageError(TR("filters", "The image's type cannot hold a fill of %1. Convert it to float32 first."),
                         parameters.fill);
    if (parameters.fill != 0 && image.isCategorical()) image = withNewValues(image, image.type);
    return pointwise("mask", {in[0], in[1]}, image,
                     Masked{parameters.keep == MaskParameters::Side::Inside, parameters.fill});
}

Filter maskFilter() {
    return compose<MaskParameters>(
        {.name = "mask",
         .label = TR("filters", "Mask"),
         .help = TR("filters", "Keeps an image only where a mask or labels are set, or only where they are 0."),
         .inputs = {{"image", TR("core", "Image"), Content::Intensity, true}, maskInput()}},
        mask,
        {{&MaskParameters::keep,
          {.key = "keep",
           .label = TR("filters", "Keep"),
           .help = TR("filters", "The side of the mask on which the image stays."),
           .kind = Kind::Choice,
           .initial = "inside",
           .choices = {{"inside", TR("filters", "Inside")}, {"outside", TR("filters", "Outside")}}}},
         {&MaskParameters::fill,
          {.key = "fill",
           .label = TR("filters", "Fill"),
           .help = TR("filters", "The value of the rest."),
           .initial = 0.0,
           .role = Role::Level}}});
}

} // namespace

Flow weightedSum(const std::vector<Flow>& inputs, const ImageInfo& result, const WeightedSum& sum) {
    return pointwise(fmt::format("sum {} {}", fmt::join(sum.weights, " "), sum.offset), inputs, result, sum);
}

Flow converted(const Flow& input, SampleType type) {
    return input.image.type == type ? input : weightedSum({input}, withType(input.image, type), {{1}});
}

Module pointwiseModule() {
    return {
        {arithmeticFilter(), invertFilter(), normaliseFilter(), maskFilter()}, addPointKernels, addPlainPointKernels};
}

} // namespace reticle
