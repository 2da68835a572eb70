#include "filters/median/median.h"
#include "filters/module.h"
#include "filters/pointwise/pointwise.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

struct Parameters {
    Length radius, radiusZ;
    Shape shape;
    bool light;
    enum class Output { Corrected, Background } output;

    Footprint on(const Expression& input) const { return {reachInPixels(radius, radiusZ, input.image), shape}; }
};

/// An opening if it starts with the least, else a closing.
Expression thereAndBack(const Expression& input, const Footprint& footprint, Fold first) {
    return extreme(extreme(input, footprint, first), footprint, first == Fold::Least ? Fold::Greatest : Fold::Least);
}

/// Dilating a label image lets higher labels overwrite lower ones, so the result is no longer marked as labels.
Expression grown(Expression result) {
    if (result.image.content == Content::Labels) result.image = withNewValues(result.image, result.image.type);
    return result;
}

template <Fold How>
Expression once(const Parameters& parameters, std::span<const Expression> in) {
    const Expression result = extreme(in[0], parameters.on(in[0]), How);
    return How == Fold::Greatest ? grown(result) : result;
}

template <Fold First>
Expression twice(const Parameters& parameters, std::span<const Expression> in) {
    const Expression result = thereAndBack(in[0], parameters.on(in[0]), First);
    return First == Fold::Greatest ? grown(result) : result;
}

Expression tophat(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    return weightedSum({in[0], twice<Fold::Least>(parameters, in)},
                       image.content == Content::Mask ? image : withMeans(image, image.type), {{1, -1}});
}

Expression background(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo result = withNewValues(in[0].image, SampleType::Float32);
    const Radius radius = reachInPixels(parameters.radius, parameters.radiusZ, result, longestReach);
    // An opening follows the noise's lowest dips, so some of the noise goes first; the blur rounds its square terraces.
    const SampleType real = realTypeFor(in[0].image.type);
    const Expression calm = boxMean(in[0], {1, 1, std::min(radius.z, 1)}, real);
    const Expression opened = thereAndBack(calm, {radius}, parameters.light ? Fold::Greatest : Fold::Least);
    const Expression smooth = boxMean(opened, {radius.x / 2, radius.y / 2, radius.z / 2}, real);
    if (parameters.output == Parameters::Output::Background) return converted(smooth, result.type);
    const double sign = parameters.light ? -1 : 1;
    return weightedSum({in[0], smooth}, result, {{sign, -sign}});
}

Filter backgroundFilter() {
    Parameter radius = radiusParameter({1, 100});
    radius.help = TR("filters", "More than the radius of the largest object that is to stay.");
    radius.initial = Length{25};
    radius.range.high = longestReach;
    return compose<Parameters>({.name = "background",
                                .category = Category::Enhance,
                                .otherNames = "rolling ball; flatten; uneven illumination",
                                .phrase = "background subtraction by a smoothed square opening",
                                .label = TR("filters", "Subtract background"),
                                .help = TR("filters", "Takes away uneven light and haze, as float32.")},
                               background,
                               {{&Parameters::radius, radius},
                                {&Parameters::radiusZ, radiusZParameter()},
                                {&Parameters::light,
                                 {.key = "light",
                                  .label = TR("filters", "Light background"),
                                  .help = TR("filters", "For dark objects, which come out bright."),
                                  .kind = Kind::Switch,
                                  .initial = false}},
                                {&Parameters::output,
                                 {.key = "output",
                                  .label = TR("filters", "Output"),
                                  .help = TR("filters", "The image without its background, or the background itself."),
                                  .kind = Kind::Choice,
                                  .initial = "corrected",
                                  .choices = {{"corrected", TR("filters", "Corrected image")},
                                              {"background", TR("filters", "Background")}}}}});
}

} // namespace

Module morphologyModule() {
    const auto flat = [](const Filter& filter, auto make) {
        return compose<Parameters>(filter, make,
                                   {{&Parameters::radius, radiusParameter({0, 30})},
                                    {&Parameters::radiusZ, radiusZParameter()},
                                    {&Parameters::shape, shapeParameter()}});
    };
    return {{flat({.name = "minimum",
                   .category = Category::Shapes,
                   .otherNames = "erode; erosion",
                   .phrase = "minimum filter",
                   .keepsScale = true,
                   .label = TR("filters", "Minimum"),
                   .help = TR("filters", "Erodes: the least value of each window.")},
                  once<Fold::Least>),
             flat({.name = "maximum",
                   .category = Category::Shapes,
                   .otherNames = "dilate; dilation",
                   .phrase = "maximum filter",
                   .keepsScale = true,
                   .label = TR("filters", "Maximum"),
                   .help = TR("filters", "Dilates: the greatest value of each window.")},
                  once<Fold::Greatest>),
             flat({.name = "open",
                   .category = Category::Shapes,
                   .keepsScale = true,
                   .label = TR("filters", "Opening"),
                   .help = TR("filters", "Removes bright detail that is smaller than the window.")},
                  twice<Fold::Least>),
             flat({.name = "close",
                   .category = Category::Shapes,
                   .keepsScale = true,
                   .label = TR("filters", "Closing"),
                   .help = TR("filters", "Fills dark gaps that are smaller than the window.")},
                  twice<Fold::Greatest>),
             flat({.name = "tophat",
                   .category = Category::Enhance,
                   .label = TR("filters", "Top hat"),
                   .help = TR("filters", "Keeps bright detail that is smaller than the window.")},
                  tophat),
             backgroundFilter()}};
}

} // namespace reticle
