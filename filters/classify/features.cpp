#include "filters/classify/features.h"

#include "core/base/error.h"
#include "filters/channels/channels.h"
#include "filters/classify/tasks.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

/// Its inputs are the image at each scale.
class Features final : public Operation {
public:
    Features(const ImageInfo& image, FeatureSet features)
        : image_{.size = image.size, .type = SampleType::Float32, .calibration = image.calibration, .file = image.file},
          features_(std::move(features)) {
        image_.size.c = Index(features_.count());
    }

    ImageInfo output() const override { return image_; }
    Size grain() const override { return {.c = image_.size.c}; }
    Box inputBox(size_t, const Box& box) const override {
        return box.grown({1, 1, features_.isVolume()}).with(Axis::C, {0, features_.channels});
    }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        const Index each = features_.perScale(), parts = image_.size.c / each, times = output.box.t.size();
        for (Index index = 0; index < parts * times; ++index) {
            const auto stage = context.progress().part(index, parts * times);
            const Index part = index % parts, scale = part / features_.channels;
            const Range time = Range::at(output.box.t.begin + index / parts);
            const auto [x, y, z] = features_.sigmas[scale];
            context.run(
                FeatureTask{inputs[scale].crop(Axis::C, Range::at(part % features_.channels)).crop(Axis::T, time),
                            output.crop(Axis::C, {part * each, (part + 1) * each}).crop(Axis::T, time), float(x),
                            float(y), float(z)});
        }
    }

private:
    ImageInfo image_;
    FeatureSet features_;
};

} // namespace

FeatureSet pixelFeaturesOf(const ImageInfo& image, const Length& largestSigma, Dims dims) {
    if (image.colourChannels() > FeatureSet::mostChannels)
        throw UsageError(TR("filters", "The image has %1 channels, and the limit is %2."), image.colourChannels(),
                         FeatureSet::mostChannels);
    FeatureSet features{.channels = image.colourChannels(), .type = image.type};
    if (const Calibration metric = image.calibration.in("um"); metric.unit == "um")
        features.micrometres = metric.spacing[0];
    const double largest = largestSigma.pixels(image.calibration, Axis::X, "scale");
    const auto [x, y, z] = image.calibration.proportions();
    for (const double sigma : {largest / 16, largest / 8, largest / 4, largest / 2, largest})
        features.sigmas.push_back({sigma, sigma * x / y, dims == Dims::Three && image.size.z > 1 ? sigma * x / z : 0});
    return features;
}

Expression featureImage(const Expression& input, const FeatureSet& features) {
    std::vector<Expression> scales;
    for (const Triple& sigmas : features.sigmas) {
        if (std::ranges::max(sigmas) > largestSigma)
            throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), "scale",
                             std::ranges::max(sigmas), largestSigma);
        scales.push_back(blurred(coloursOf(input), sigmas, SampleType::Float32));
    }
    return expressionOf<Features>(scales, input.image, features);
}

} // namespace reticle
