#include "filters/nuclei/nuclei.h"

#include "core/base/error.h"
#include "core/image/parts.h"
#include "filters/common/items_cpu.h"
#include "filters/module.h"
#include "filters/nuclei/diameter.h"
#include "filters/nuclei/layers.h"
#include "filters/nuclei/scaled_network.h"
#include "filters/nuclei/tasks.h"
#include "filters/nuclei/unet.h"
#include "filters/pointwise/pointwise.h"
#include "filters/separable/separable.h"
#include "filters/watershed/flood.h"

namespace reticle {
namespace {

constexpr Interval allowedDiameters{4, 500};

/// A nucleus has a peak of at least this height, which stands out from the next by this share.
struct Peak {
    double height, prominence;
};
constexpr Peak inPlane{0.55, 0.25}, inVolume{0.35, 0.08};

struct Parameters {
    std::optional<Length> diameter;
    std::optional<Dims> dims;
};

/// The network's heights: for RGB one channel, and otherwise one for each.
class Heights final : public Operation {
public:
    Heights(ImageInfo input, std::optional<double> diameter, bool isVolume)
        : input_(std::move(input)), diameter_(diameter), isVolume_(isVolume) {}

    ImageInfo output() const override {
        ImageInfo image{
            .size = input_.size, .type = SampleType::Float32, .calibration = input_.calibration, .file = input_.file};
        image.size.c = input_.rgb ? 1 : input_.colourChannels();
        return image;
    }

    Box inputBox(size_t, const Box&) const override { return {}; }
    /// Tensor cores, and a CPU with no fused multiply-add, round otherwise, which can move a pixel across the
    /// foreground's edge.
    Tolerance tolerance() const override { return {.absolute = 0.01, .onAverage = true}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        const Size& size = input_.size;
        forEachCell(output.box, {size.x, size.y}, context.progress(), [&](const Box& plane) {
            const Box volume = volumeAt(plane.c.begin, plane.t.begin);
            const double diameter = diameter_ ? *diameter_ : diameterOfNuclei(context, volume, input_.type);
            ScaledNetwork(context, volume, input_.type, ScaledNetwork::scaleFor(diameter))
                .findHeights(output.crop(plane), isVolume_);
        });
    }

    Values automaticValues(Context& context, Index channel, Index time) const override {
        if (diameter_) return {};
        return {{"diameter", Length{diameterOfNuclei(context, volumeAt(channel, time), input_.type)}}};
    }

private:
    Box volumeAt(Index channel, Index time) const {
        return input_.box().with(Axis::C, input_.colourGroup(channel)).with(Axis::T, Range::at(time));
    }

    ImageInfo input_;
    std::optional<double> diameter_;
    bool isVolume_;
};

/// The planes' results differ by chance, which would part a nucleus into many slices.
Expression smoothedAlongZ(const Expression& heights, const Metric& metric) {
    return blurred(heights, {0, 0, std::clamp(1.5 * metric.step[0] / metric.step[2], 0.7, 8.0)}, SampleType::Float32);
}

Expression findNuclei(const Parameters& parameters, std::span<const Expression> in) {
    std::optional<double> diameter;
    if (parameters.diameter) diameter = parameters.diameter->pixels(in[0].image.calibration, Axis::X, "diameter");
    if (diameter && (*diameter < allowedDiameters.low || *diameter > allowedDiameters.high))
        throw UsageError(TR("filters", "The diameter comes to %1 pixels, and must be from %2 to %3."), *diameter,
                         allowedDiameters.low, allowedDiameters.high);
    const Metric metric(in[0].image, parameters.dims);
    const Peak peak = metric.isVolume ? inVolume : inPlane;
    const Expression found = expressionOf<Heights>({in[0]}, in[0].image, diameter, metric.isVolume);
    const Expression heights = metric.isVolume ? smoothedAlongZ(found, metric) : found;
    const Expression cores = pointwise({heights}, maskOf(heights.image), Beyond{}, peak.height);
    // A core bridges a plane in which its nucleus was missed.
    const Expression mask = metric.isVolume ? weightedSum({found, cores}, found.image, {{1, 1}}) : found;
    return flooded(peaksOf(heights, cores, metric, peak.prominence, 0), heights, &mask, metric, Connectivity::Face,
                   true);
}

void addPlainKernels(Device& device) {
    addItemKernels(device, NucleiTasks{});
    addItemKernels(device, LayerTasks{});
    addComposedKernel(device, runLayerByLayer);
}

} // namespace

Module nucleiModule() {
    const Filter filter = compose<Parameters>(
        {.name = "nuclei",
         .category = Category::Segment,
         .otherNames = "stardist; cellpose; deep learning; identify primary objects",
         .phrase = "segmentation of nuclei by Reticle's built-in U-Net and a watershed",
         .label = TR("filters", "Find nuclei"),
         .help = TR("filters", "Labels nuclei with the built-in network, in fluorescence or, from RGB, in histology."),
         .preview = Filter::Preview::FullResolution},
        findNuclei,
        {{&Parameters::diameter,
          {.key = "diameter",
           .label = TR("filters", "Diameter"),
           .help = TR("filters",
                      "That of a typical nucleus; it need only be roughly right. By default the network finds it."),
           .kind = Kind::Length,
           .initial = Auto{},
           .range = allowedDiameters,
           .usual = {8, 120}}},
         {&Parameters::dims, dimsParameter()}});
    return {{filter},
            [](Device& device) {
                addPlainKernels(device);
                device.addKernel<ConvolutionTask>(convolveOnCpu);
            },
            addPlainKernels};
}

} // namespace reticle
