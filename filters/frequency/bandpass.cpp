#include <numbers>

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/common/metric.h"
#include "filters/frequency/frequency.h"
#include "filters/pointwise/pointwise.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

struct Parameters {
    Length smallest, largest;
    std::optional<Dims> dims;
};

/// That of the Gaussian which halves a wave's amplitude. A narrow one, once sampled, is not as theory has it.
double sigmaThatHalves(double period) {
    // The samples hold no shorter wave.
    if (period < 2) return 0;
    const double inTheory = period * std::sqrt(std::numbers::ln2 / 2) / std::numbers::pi;
    if (inTheory > largestSigma)
        throw UsageError(TR("filters", "A period of %1 pixels is too long. Resample the image first."), period);
    if (inTheory > 2) return inTheory;
    Interval sigmas{0.1, 3};
    while (sigmas.width() > 1e-6) {
        const double sigma = sigmas.low + sigmas.width() / 2;
        const Weights weights = gaussianWeights(sigma);
        double gain = weights.front();
        for (size_t step = 1; step < weights.size(); ++step)
            gain += 2 * weights[step] * std::cos(2 * std::numbers::pi * double(step) / period);
        (gain > 0.5 ? sigmas.low : sigmas.high) = sigma;
    }
    return sigmas.low;
}

Expression bandpass(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    const Metric metric(image, parameters.dims);
    const double smallest = metric.lengthOf(parameters.smallest, image.calibration, "smallest"),
                 largest = metric.lengthOf(parameters.largest, image.calibration, "largest");
    if (largest > 0 && (largest <= smallest || largest < 2 * metric.step[0]))
        throw UsageError(TR("filters", "The longest period must exceed the shortest, and be 2 pixels or more."));
    const auto without = [&](const Expression& input, double period) {
        Triple sigmas{};
        for (size_t axis = 0; axis < (metric.isVolume ? 3 : 2); ++axis)
            sigmas[axis] = sigmaThatHalves(period / metric.step[axis]);
        return blurred(input, sigmas, realTypeFor(image.type));
    };
    const Expression smooth = without(in[0], smallest);
    const ImageInfo result = withNewValues(image, SampleType::Float32);
    return metric.withDims(largest > 0 ? weightedSum({smooth, without(smooth, largest)}, result, {{1, -1}})
                                       : weightedSum({smooth}, result, {{1}}));
}

} // namespace

Filter bandpassFilter() {
    return compose<Parameters>(
        {.name = "bandpass",
         .category = Category::Enhance,
         .otherNames = "fft filter; high pass; low pass",
         .phrase = "Gaussian band-pass filter",
         .label = TR("filters", "Band pass"),
         .help = TR("filters", "Keeps the structures between two sizes, as float32.")},
        bandpass,
        {{&Parameters::smallest,
          {.key = "smallest",
           .label = TR("filters", "Shortest period"),
           .help = TR("filters", "A wave of this length is halved, and shorter ones fade. With 0, all of those stay."),
           .kind = Kind::Length,
           .initial = Length{4},
           .range = {0, 1300},
           .usual = {0, 20}}},
         {&Parameters::largest,
          {.key = "largest",
           .label = TR("filters", "Longest period"),
           .help = TR("filters", "A wave of this length is halved, and longer ones fade. With 0, all of those stay."),
           .kind = Kind::Length,
           .initial = Length{40},
           .range = {0, 1300},
           .usual = {0, 100}}},
         {&Parameters::dims, dimsParameter()}});
}

} // namespace reticle
