#include "filters/label/label.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "filters/common/items_cpu.h"
#include "filters/label/components.h"
#include "filters/label/holes.h"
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
    bool cachesItself() const override { return true; }

private:
    void computeVolume(Context& context, std::span<const View>, const View& out) const override {
        Components(context, wholeVolume(out.box), neighbourhood_, painted_).paint(out);
    }

    Neighbourhood neighbourhood_;
    Painted painted_;
};

/// The mask of labels that do not touch. It refuses those that do, since they would become one object.
class MaskOfSeparate final : public JointOperation {
public:
    MaskOfSeparate(const ImageInfo& labels, Neighbourhood neighbourhood)
        : JointOperation({&labels, 1}, maskOf(labels)), neighbourhood_(neighbourhood) {}

    Box inputBox(size_t, const Box& box) const override { return box.grown({1, 1, neighbourhood_.acrossPlanes}); }

private:
    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const auto touch = Buffer<Word>::zeros(context.device(), 1);
        context.run(SeparateTask{in[0], out, neighbourhood_, touch.data()});
        if (touch.last(context.device()) != 0)
            throw UsageError(
                TR("filters",
                   "Labels that touch would be joined into one object. Leave out the node that labels or splits "
                   "them again or, to join them, put a threshold with the level 0 before it."));
    }

    Neighbourhood neighbourhood_;
};

Expression components(const Expression& mask, const Metric& metric, bool diagonal, Painted painted) {
    return metric.withDims(
        expressionOf<PaintComponents>({mask}, mask.image, Neighbourhood{metric.isVolume, diagonal}, painted));
}

struct Parameters {
    Connectivity connectivity;
    std::optional<Dims> dims;
};

Expression label(const Parameters& parameters, std::span<const Expression> in) {
    const Metric metric(in[0].image, parameters.dims);
    return labelled(asMask(in[0], metric, parameters.connectivity), metric, parameters.connectivity);
}

Expression fillHoles(const Parameters& parameters, std::span<const Expression> in) {
    const Metric metric(in[0].image, parameters.dims);
    Expression filled = components(in[0], metric, false, Painted::Filled);
    const ImageInfo& image = in[0].image;
    if (image.content == Content::Mask || image.blended || image.rgb || image.alpha || isFloat(image.type))
        return filled;
    // Nothing says whether another program's file holds labels or a mask, so the result is right for both.
    const bool unmarked = image.content != Content::Labels;
    const Expression labels = asLabels(unmarked ? onesIfMask(in[0]) : in[0]);
    const Expression holes = pointwise({filled, labels}, filled.image, Masked{false, 0});
    Expression result = metric.withDims(
        converted(withHolesFilled(labels, labelled(holes, metric, Connectivity::Face), metric), image.type));
    result.image.content = image.content;
    return result;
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

Expression labelled(const Expression& mask, const Metric& metric, Connectivity connectivity) {
    return components(mask, metric, connectivity == Connectivity::Full, Painted::Numbers);
}

Expression asMask(const Expression& input, const Metric& metric, Connectivity connectivity) {
    if (input.image.content != Content::Labels) return input;
    const Expression labels = converted(input, SampleType::UInt32);
    const Neighbourhood neighbourhood{metric.isVolume, connectivity == Connectivity::Full};
    return expressionOf<MaskOfSeparate>({labels}, labels.image, neighbourhood);
}

Expression asLabels(const Expression& input) {
    if (input.image.blended)
        throw UsageError(TR("filters",
                            "It needs labels, and a filter before it has computed other values from them. Put "
                            "threshold and label before it, or move that filter."));
    if (isFloat(input.image.type) || input.image.rgb)
        throw UsageError(
            TR("filters",
               "It needs labels, which are whole numbers. Put threshold and label before it, or convert to uint32."));
    return converted(input, SampleType::UInt32);
}

Module labelModule() {
    const Field<Parameters> dims{&Parameters::dims, dimsParameter()};
    return {{compose<Parameters>(
                 {.name = "fill_holes",
                  .category = Category::Shapes,
                  .label = TR("filters", "Fill holes"),
                  .help = TR("filters", "Adds to a mask, or to each labelled object, all that it encloses."),
                  .inputs = {maskInput()}},
                 fillHoles, {dims}),
             compose<Parameters>({.name = "label",
                                  .category = Category::Segment,
                                  .otherNames = "connected components; identify objects",
                                  .phrase = "connected-component labelling",
                                  .label = TR("filters", "Label"),
                                  .help = TR("filters", "Numbers the connected objects of a mask."),
                                  .inputs = {maskInput()}},
                                 label, {{&Parameters::connectivity, connectivityParameter()}, dims})},
            [](Device& device) {
                addItemKernels(device, LabelTasks{});
                addRunKernels(device);
            },
            [](Device& device) {
                addItemKernels(device, LabelTasks{});
                device.addKernel<NumberRunsTask>(numberRunsPlainly);
            },
            [](Device& device) { addComposedKernel(device, numberRuns); }};
}

} // namespace reticle
