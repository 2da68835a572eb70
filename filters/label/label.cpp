#include "filters/label/label.h"

#include <fmt/format.h>

#include "core/error.h"
#include "filters/common/items_cpu.h"
#include "filters/label/components.h"
#include "filters/module.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

using Painted = Components::Painted;

class PaintComponents final : public JointOperation {
public:
    PaintComponents(const ImageInfo& input, Neighbourhood neighbourhood, Painted painted)
        : JointOperation({&input, 1}, painted == Painted::Numbers ? labelsOf(input) : maskOf(input)),
          neighbourhood_(neighbourhood),
          painted_(painted) {}

    Box inputBox(size_t, const Box&) const override { return {}; }

private:
    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        Components(context, wholeVolume(out.box), neighbourhood_, painted_).paint(out);
    }

    Neighbourhood neighbourhood_;
    Painted painted_;
};

Flow components(const Flow& mask, const Metric& metric, bool diagonal, Painted painted) {
    return metric.stamped(
        flowOf<PaintComponents>(fmt::format("components {} {} {}", metric.isVolume, diagonal, int(painted)), {mask},
                                mask.image, Neighbourhood{metric.isVolume, diagonal}, painted));
}

struct Parameters {
    Connectivity connectivity;
    std::optional<Dims> dims;
};

Flow label(const Parameters& parameters, std::span<const Flow> in) {
    return labelled(in[0], {in[0].image, parameters.dims}, parameters.connectivity);
}

Flow fillHoles(const Parameters& parameters, std::span<const Flow> in) {
    return components(in[0], {in[0].image, parameters.dims}, false, Painted::Filled);
}

} // namespace

Parameter connectivityParameter() {
    return {.key = "connectivity",
            .label = TR("filters", "Neighbours"),
            .help = TR("filters", "Whether pixels that meet only at an edge or a corner are connected."),
            .kind = Kind::Choice,
            .initial = "full",
            .choices = {{"full", TR("filters", "All, with diagonals")}, {"face", TR("filters", "Only across a face")}}};
}

Flow labelled(const Flow& mask, const Metric& metric, Connectivity connectivity) {
    return components(mask, metric, connectivity == Connectivity::Full, Painted::Numbers);
}

Flow asLabels(const Flow& input) {
    if (isFloat(input.image.type) || input.image.rgb)
        throw UsageError(
            TR("filters",
               "It needs labels, which are whole numbers. Put threshold and label before it, or convert to uint32."));
    return converted(input, SampleType::UInt32);
}

Module labelModule() {
    const Field<Parameters> dims{&Parameters::dims, dimsParameter()};
    return {{compose<Parameters>({.name = "fill_holes",
                                  .label = TR("filters", "Fill holes"),
                                  .help = TR("filters", "Adds to a mask all that it encloses."),
                                  .inputs = {maskInput()}},
                                 fillHoles, {dims}),
             compose<Parameters>({.name = "label",
                                  .label = TR("filters", "Label"),
                                  .help = TR("filters", "Numbers the connected objects of a mask."),
                                  .inputs = {maskInput()}},
                                 label, {{&Parameters::connectivity, connectivityParameter()}, dims})},
            [](Device& device) { addItemKernels(device, LabelTasks{}); },
            [](Device& device) {
                addItemKernels(device, LabelTasks{});
                device.addKernel<NumberRunsTask>(numberRunsPlainly);
            },
            [](Device& device) { addComposedKernel(device, numberRuns); }};
}

} // namespace reticle
