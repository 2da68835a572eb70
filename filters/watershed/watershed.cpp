#include "filters/watershed/watershed.h"

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/distance/distance.h"
#include "filters/label/label.h"
#include "filters/module.h"
#include "filters/separable/separable.h"
#include "filters/watershed/flood.h"
#include "filters/watershed/tasks.h"

namespace reticle {
namespace {

struct SplitParameters {
    double prominence;
    std::optional<Length> smooth;
    Length minDistance;
    std::optional<Dims> dims;
};

Expression splitObjects(const SplitParameters& parameters, std::span<const Expression> in) {
    const Metric metric(in[0].image, parameters.dims);
    const Expression mask = asMask(in[0], metric, Connectivity::Full);
    const Calibration& calibration = mask.image.calibration;
    const double smooth =
        parameters.smooth ? metric.lengthOf(*parameters.smooth, calibration, "smooth") : metric.coarsest() / 2;
    const Triple sigmas{smooth / metric.step[0], smooth / metric.step[1],
                        metric.isVolume ? smooth / metric.step[2] : 0};
    if (std::ranges::max(sigmas) > largestSigma)
        throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), "smooth",
                         std::ranges::max(sigmas), largestSigma);

    const Expression depth = blurred(distanceIn(mask, metric), sigmas, SampleType::Float32);
    const Expression seeds = peaksOf(depth, mask, metric, parameters.prominence,
                                     metric.lengthOf(parameters.minDistance, calibration, "min_distance"));
    Expression objects = flooded(seeds, depth, &mask, metric, Connectivity::Full, true);
    objects.automatic["smooth"] = Length{sigmas[0]};
    return objects;
}

Filter splitFilter() {
    using Parameters = SplitParameters;
    return compose<Parameters>(
        {.name = "split_objects",
         .category = Category::Segment,
         .otherNames = "binary watershed; declump; separate",
         .phrase = "splitting of touching objects by a watershed of their distance map",
         .label = TR("filters", "Split objects"),
         .help = TR("filters", "Numbers the objects of a mask, and parts those that touch where they are narrow."),
         .inputs = {maskInput()}},
        splitObjects,
        {{&Parameters::prominence,
          {.key = "prominence",
           .label = TR("filters", "Prominence"),
           .help =
               TR("filters", "By what share a waist must be narrower than the smaller part. Raise it for fewer cuts."),
           .initial = 0.07,
           .range = {0, 1},
           .usual = {0, 0.5}}},
         {&Parameters::smooth,
          {.key = "smooth",
           .label = TR("filters", "Smoothing"),
           .help = TR("filters", "The sigma that evens out ragged outlines: by default half the largest spacing."),
           .kind = Kind::Length,
           .initial = Auto{},
           .range = {0, largestSigma},
           .usual = {0, 5}}},
         {&Parameters::minDistance,
          {.key = "min_distance",
           .label = TR("filters", "Least distance"),
           .help = TR("filters", "Parts whose centres are this near stay together."),
           .kind = Kind::Length,
           .initial = Length{0},
           .range = {0, 100'000},
           .usual = {0, 50}}},
         {&Parameters::dims, dimsParameter()}});
}

struct WatershedParameters {
    enum class From { Dark, Bright } from;
    Connectivity connectivity;
    std::optional<Dims> dims;
};

Expression watershed(const WatershedParameters& parameters, std::span<const Expression> in) {
    const Metric metric(in[0].image, parameters.dims);
    if (in[1].image.colourChannels() > in[0].image.colourChannels())
        throw UsageError(TR("filters", "The relief has %1 channels. Wire it to a node that has one."),
                         in[1].image.colourChannels());
    const Expression seeds =
        in[0].image.content == Content::Mask ? labelled(in[0], metric, parameters.connectivity) : asLabels(in[0]);
    return flooded(seeds, in[1], in.size() > 2 ? &in[2] : nullptr, metric, parameters.connectivity,
                   parameters.from == WatershedParameters::From::Bright);
}

Filter watershedFilter() {
    using Parameters = WatershedParameters;
    return compose<Parameters>(
        {.name = "watershed",
         .category = Category::Segment,
         .otherNames = "seeded; marker controlled; propagate",
         .label = TR("filters", "Seeded watershed"),
         .help =
             TR("filters", "Grows seeds through an image until they meet on its ridges, as from nuclei to membranes."),
         .inputs = {{"seeds", TR("filters", "Seeds"), Content::Labels},
                    {"relief", TR("filters", "Relief"), Content::Intensity, true},
                    maskInput()},
         .optionalInputs = 1},
        watershed,
        {{&Parameters::from,
          {.key = "from",
           .label = TR("filters", "Flood"),
           .help = TR("filters", "From dark, objects meet on bright lines. From bright, they meet in dark gaps."),
           .kind = Kind::Choice,
           .initial = "dark",
           .choices = {{"dark", TR("filters", "From dark to bright")},
                       {"bright", TR("filters", "From bright to dark")}}}},
         {&Parameters::connectivity, connectivityParameter()},
         {&Parameters::dims, dimsParameter()}});
}

} // namespace

Module watershedModule() {
    return {{splitFilter(), watershedFilter()},
            [](Device& device) {
                addItemKernels(device, FloodTasks{});
                device.addKernel<SettleTask>(settleInOrder);
            },
            [](Device& device) { addItemKernels(device, FloodTasks{}); },
            [](Device& device) { addComposedKernel(device, settleInRounds); }};
}

} // namespace reticle
