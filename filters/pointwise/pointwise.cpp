#include "filters/pointwise/pointwise.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "filters/common/input_statistics.h"
#include "filters/module.h"

namespace reticle {
namespace {

struct ArithmeticParameters {
    Arithmetic::Operator what;
    std::optional<double> value;
};

/// The operand that changes the image least: the default for an Auto value.
double neutralFor(Arithmetic::Operator what) {
    using enum Arithmetic::Operator;
    return what == Multiply || what == Divide || what == Power ? 1 : 0;
}

Expression arithmetic(const ArithmeticParameters& parameters, std::span<const Expression> in) {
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
    ImageInfo image = staysMask ? first : withNewValues(first, type);
    // A file's values may be unmarked labels. Known labels stay valid only when multiplied by a mask.
    const bool ofLabels = first.content == Content::Labels || second.content == Content::Labels;
    const bool masked = what == Multiply && (first.content == Content::Mask || second.content == Content::Mask);
    image.blended = first.blended || second.blended || (ofLabels && !masked);
    Expression result = pointwise({in.begin(), in.end()}, image, Arithmetic{what}, number);
    if (in.size() == 1) result.automatic["value"] = number;
    return result;
}

Filter arithmeticFilter() {
    using Parameters = ArithmeticParameters;
    return compose<Parameters>(
        {.name = "arithmetic",
         .category = Category::Values,
         .otherNames = "subtract; add; multiply; divide; image calculator; math; ratio",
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

/// Inverts integers. An image of only 0 and 1 is taken for a mask, which most formats cannot mark, and stays one.
class InvertIntegers final : public JointOperation {
public:
    InvertIntegers(const ImageInfo& image, double top) : JointOperation({&image, 1}, image), top_(top) {}

    Values automaticValues(Context& context, Index, Index) const override { return {{"top", topOf(context)}}; }

private:
    double topOf(Context& context) const {
        return *context.cacheOnDevice(keyOf("top to invert", top_), 0, [&] {
            const ImageInfo image = withoutAlpha(output());
            const Progress::Stage uncounted(context.progress(), 0, 0);
            bool hasOnes = false;
            // Almost any image that is no mask shows it in its first part.
            for (const Box& cell :
                 cellsOver(image.box(), {4096, 256, divideUp(1 << 16, image.size.x * image.size.y)})) {
                const Tile part = context.pull(0, intersection(cell, image.box()));
                std::array<std::uint64_t, 2> counts{};
                context.run(CountTask<LinearBins>{{static_cast<const View*>(&part), 1}, {-0.5, 1, 2}, counts});
                if (Index(counts[0] + counts[1]) < part.box.count()) return top_;
                hasOnes = hasOnes || counts[1] > 0;
            }
            return hasOnes ? 1.0 : top_;
        });
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        runPointwise(context, WeightedSum{{-1}, topOf(context)}, in, out);
    }

    double top_;
};

Expression invert(const InvertParameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in.front().image;
    if (image.content == Content::Labels)
        throw UsageError(TR("filters", "Labels cannot be inverted. For their background, threshold them below 1."));
    const Interval scale = image.content == Content::Mask ? Interval{0, 1} : fullScale(image.type);
    const double top = parameters.top.value_or(scale.low + scale.high);
    const bool sameMeaning = !parameters.top && !image.indexed;
    if (sameMeaning && image.content == Content::Intensity && !isFloat(image.type) && !image.rgb)
        return expressionOf<InvertIntegers>({in.front()}, image, top);
    Expression result = weightedSum({in.front()}, sameMeaning ? image : withNewValues(image, image.type), {{-1}, top});
    result.automatic["top"] = top;
    return result;
}

Filter invertFilter() {
    return compose<InvertParameters>(
        {.name = "invert",
         .category = Category::Values,
         .otherNames = "negative",
         .label = TR("filters", "Invert"),
         .help = TR("filters", "Turns dark into bright, and a mask into its complement.")},
        invert,
        {{&InvertParameters::top,
          {.key = "top",
           .label = TR("filters", "Top"),
           .help =
               TR("filters",
                  "Each value is subtracted from this one: by default the type's white, or 1 for floats and masks."),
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
            throw UsageError(TR("filters", "%1 (%2) must be less than %3 (%4)."), "low", parameters.low, "high",
                             parameters.high);
    }

    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }

private:
    Radius reach() const override { return {}; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const Box colour = wholeVolume(out.box).with(Axis::C, input().colourGroup(out.box.c.begin));
        const Interval range =
            InputStatistics(context, 0, colour, in.type).robustRange({parameters_.low / 100, parameters_.high / 100});
        runPointwise(context, Stretch{range.low, range.width() > 0 ? range.width() : 1, parameters_.clips}, {&in, 1},
                     out);
    }

    NormaliseParameters parameters_;
};

Filter normaliseFilter() {
    using Parameters = NormaliseParameters;
    return declare<Normalise, Parameters>(
        {.name = "normalise",
         .category = Category::Values,
         .otherNames = "normalize; rescale intensity; stretch",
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

Expression mask(const MaskParameters& parameters, std::span<const Expression> in) {
    ImageInfo image = in.front().image;
    const Interval scale = fullScale(image.type);
    if (!isFloat(image.type) && parameters.fill != std::clamp(std::round(parameters.fill), scale.low, scale.high))
        throw UsageError(TR("filters", "The image's type cannot hold a fill of %1. Convert it to float32 first."),
                         parameters.fill);
    if (parameters.fill != 0 && image.isCategorical()) image = withNewValues(image, image.type);
    return pointwise({in[0], in[1]}, image, Masked{parameters.keep == MaskParameters::Side::Inside, parameters.fill});
}

Filter maskFilter() {
    return compose<MaskParameters>(
        {.name = "mask",
         .category = Category::Values,
         .otherNames = "clear outside; apply mask",
         .keepsScale = true,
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

Expression weightedSum(const std::vector<Expression>& inputs, const ImageInfo& result, const WeightedSum& sum) {
    return pointwise(inputs, result, sum);
}

Expression converted(const Expression& input, SampleType type) {
    return input.image.type == type ? input : weightedSum({input}, withType(input.image, type), {{1}});
}

Module pointwiseModule() {
    return {
        {arithmeticFilter(), invertFilter(), normaliseFilter(), maskFilter()}, addPointKernels, addPlainPointKernels};
}

} // namespace reticle
