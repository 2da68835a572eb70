#include "filters/stains/stains.h"

#include "core/base/error.h"
#include "core/image/parts.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/module.h"

namespace reticle {
namespace {

/// How much of red, green and blue each absorbs (Ruifrok and Johnston 2001).
constexpr Triple haematoxylin{0.65, 0.70, 0.29}, eosin{0.07, 0.99, 0.11}, dab{0.27, 0.57, 0.78};

struct Parameters {
    enum class Pair { WithDab, WithEosin } stains;
    std::optional<double> white;
};

class Stains final : public Operation {
public:
    Stains(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : input_(inputs.front()),
          isDab_(parameters.stains == Parameters::Pair::WithDab),
          white_(parameters.white.value_or(fullScale(input_.type).high)) {
        if (input_.colourChannels() != 3) throw UsageError(TR("filters", "It needs red, green and blue."));
    }

    ImageInfo output() const override {
        const Channel second =
            isDab_ ? Channel{"DAB", {{0, 0, 0}, {255, 160, 50}}} : Channel{"Eosin", {{0, 0, 0}, {255, 90, 160}}};
        return {.size = {input_.size.x, input_.size.y, input_.size.z, 2, input_.size.t},
                .type = SampleType::Float32,
                .calibration = input_.calibration,
                .channels = {{"Haematoxylin", {{0, 0, 0}, {70, 130, 255}}}, second},
                .blended = true,
                .file = input_.file};
    }
    Box inputBox(size_t, const Box& box) const override { return box.with(Axis::C, {0, 3}); }
    Values automaticValues(Context&, Index, Index) const override { return {{"white", white_}}; }
    Tolerance tolerance() const override { return {.absolute = 1e-5, .relative = 1e-5}; }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        const auto unit = [](const Triple& vector) { return 1 / norm(vector) * vector; };
        const Triple first = unit(haematoxylin), second = unit(isDab_ ? dab : eosin);
        // What neither stain explains lies at right angles to both.
        const Affine toStains = Affine{{first, second, cross(first, second)}}.inverse();
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const auto weight = [&](size_t colour) { return float(toStains.steps[colour][volume.box.c.begin]); };
            context.run(StainTask{inputs.front().crop(Axis::T, volume.box.t),
                                  volume,
                                  {weight(0), weight(1), weight(2)},
                                  float(white_),
                                  isFloat(input_.type) ? float(white_ * 1e-6) : 0.5F});
        });
    }

private:
    ImageInfo input_;
    bool isDab_;
    double white_;
};

} // namespace

Module stainsModule() {
    const Filter filter = declare<Stains, Parameters>(
        {.name = "stains",
         .category = Category::Values,
         .otherNames = "colour deconvolution; color deconvolution; unmix; dab; hematoxylin; eosin; ihc",
         .phrase = "colour deconvolution after Ruifrok and Johnston",
         .label = TR("filters", "Separate stains"),
         .help = TR("filters", "Parts a colour picture of a stained section into each stain's optical density.")},
        {{&Parameters::stains,
          {.key = "stains",
           .label = TR("filters", "Stains"),
           .help = TR("filters", "Haematoxylin becomes channel 0, and the other channel 1."),
           .kind = Kind::Choice,
           .initial = "h_dab",
           .choices = {{"h_dab", TR("filters", "Haematoxylin and DAB")},
                       {"h_e", TR("filters", "Haematoxylin and eosin")}}}},
         {&Parameters::white,
          {.key = "white",
           .label = TR("filters", "White"),
           .help =
               TR("filters", "The value of bare glass. By default it is the type's greatest, or 1 for floating point."),
           .initial = Auto{},
           .range = {1e-20, 1e20},
           .usual = {1, 255}}}});
    const auto add = [](Device& device) { addItemKernels(device, StainTasks{}); };
    return {{filter}, add, add};
}

} // namespace reticle
