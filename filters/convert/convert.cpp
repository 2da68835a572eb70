#include "filters/convert/convert.h"

#include "core/base/error.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/cpu.h"
#include "filters/common/input_statistics.h"
#include "filters/module.h"

namespace reticle {
namespace {

enum class Scaling { None, Type, Range };

struct Parameters {
    SampleType type;
    Scaling scaling;
    double low, high;
};

ConvertTask mappingOnto(const Interval& from, const View& in, const View& out) {
    const Interval to = fullScale(out.type);
    const double scale = to.width() / from.width();
    return {in, out, scale, to.low - from.low * scale};
}

class Convert final : public ChannelOperation {
public:
    Convert(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), parameters_(parameters) {
        if (parameters.scaling == Scaling::Range && parameters.low >= parameters.high)
            throw UsageError(TR("filters", "%1 (%2) must be less than %3 (%4)."), "low", parameters.low, "high",
                             parameters.high);
    }

    ImageInfo output() const override {
        const bool scaled = parameters_.scaling != Scaling::None;
        const bool sameMeaning = !scaled && (input().content != Content::Picture || parameters_.type == input().type);
        ImageInfo image = (sameMeaning ? withType : withNewValues)(input(), parameters_.type);

        // A file's integers may be labels that nothing marks as such, and clipping would join them.
        if (input().content == Content::Intensity && !isFloat(input().type) && !isFloat(image.type) &&
            bytesOf(image.type) < bytesOf(input().type))
            image.blended = true;
        if (scaled) image.formerOpaque.reset();
        return image;
    }

private:
    Radius reach() const override { return {}; }

    /// Rounding or clipping would give two objects one number.
    void requireRoomForLabels(Context& context, const Box& box) const {
        const SampleType type = parameters_.type;
        const double most = type == SampleType::Float32   ? 0x1p24
                            : type == SampleType::Float64 ? 0x1p53
                                                          : fullScale(type).high;
        if (!isFloat(input().type) && fullScale(input().type).high <= most) return;
        if (const double greatest = InputStatistics(context, 0, wholeVolume(box), input().type).quantiles({0, 1}).high;
            greatest > most)
            throw UsageError(
                TR("filters", "%1 cannot hold the label %2, so objects would be joined. Convert to a wider type."),
                nameOf(type), Index(greatest));
    }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        if (input().content == Content::Labels && parameters_.scaling == Scaling::None)
            requireRoomForLabels(context, out.box);
        const Interval from =
            parameters_.scaling == Scaling::Range ? Interval{parameters_.low, parameters_.high} : fullScale(in.type);
        context.run(parameters_.scaling == Scaling::None ? ConvertTask{in, out} : mappingOnto(from, in, out));
    }

    void computeAlpha(Context& context, const View& in, const View& out) const override {
        context.run(ConvertTask{
            in, out, parameters_.scaling == Scaling::None ? 1 : fullScale(out.type).high / input().opaque()});
    }

    Parameters parameters_;
};

void convertOnCpu(const ConvertTask& task, Progress& progress) {
    forEachBlock(task.output.box, 2048, 32, progress, [&](const Box& block) {
        std::vector<double> row(block.x.size());
        forEachRow(block, [&](Index y, Index z, Index c, Index) {
            loadRow(task.input, block.x, int(y), int(z), int(c - block.c.begin), row.data());
            std::ranges::transform(row, row.begin(), task);
            storeRow(row.data(), task.output, block.x, int(y), int(z), int(c - block.c.begin));
        });
    });
}

void convertPlainly(const ConvertTask& task, Progress& progress) {
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        for (int c = 0; c < task.output.box.c.size(); ++c)
            setSample(task.output, x, y, z, c, nearestSample(task.input, x, y, z, c) * task.scale + task.offset);
    });
}

std::vector<Choice> typeChoices() {
    std::vector<Choice> choices;
    for (const SampleType type : allSampleTypes)
        choices.push_back({std::string(nameOf(type)), {"", sampleTypeNames[size_t(type)]}});
    return choices;
}

} // namespace

Module convertModule() {
    const Filter filter = declare<Convert, Parameters>(
        {.name = "convert",
         .category = Category::Values,
         .otherNames = "8-bit; 16-bit; 32-bit; cast; type",
         .label = TR("filters", "Convert"),
         .help = TR("filters",
                    "Changes the type of the samples. Values are rounded and clipped, and scaled only if you ask.")},
        {{&Parameters::type,
          {.key = "type",
           .label = TR("filters", "Type"),
           .help = TR("filters", "The output's type. In an integer type, NaN becomes 0."),
           .kind = Kind::Choice,
           .initial = "uint8",
           .choices = typeChoices()}},
         {&Parameters::scaling,
          {.key = "scale",
           .label = TR("filters", "Scale"),
           .help =
               TR("filters", "What is stretched over the whole of the new type. The whole of a float type is 0 to 1."),
           .kind = Kind::Choice,
           .initial = "none",
           .choices = {{"none", TR("filters", "Keep the values")},
                       {"type", TR("filters", "From the whole old type")},
                       {"range", TR("filters", "From low to high")}}}},
         {&Parameters::low,
          {.key = "low",
           .label = TR("filters", "Low"),
           .help = TR("filters", "The value that becomes the new type's lowest."),
           .initial = 0.0,
           .role = Role::Level,
           .onlyWhen = {"scale", "range"}}},
         {&Parameters::high,
          {.key = "high",
           .label = TR("filters", "High"),
           .help = TR("filters", "The value that becomes the new type's highest."),
           .initial = 1.0,
           .role = Role::Level,
           .onlyWhen = {"scale", "range"}}}});
    return {{filter},
            [](Device& device) { device.addKernel<ConvertTask>(convertOnCpu); },
            [](Device& device) { device.addKernel<ConvertTask>(convertPlainly); }};
}

} // namespace reticle
