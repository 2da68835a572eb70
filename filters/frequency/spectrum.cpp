#include "core/image/parts.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/common/input_statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/common/metric.h"
#include "filters/frequency/frequency.h"
#include "filters/module.h"

namespace reticle {
namespace {

class Spectrum final : public JointOperation {
public:
    Spectrum(const ImageInfo& input, bool isVolume)
        : JointOperation({&input, 1}, resultOf(input)),
          whole_{input.size.x, input.size.y, isVolume ? input.size.z : 1} {}

    Size grain() const override { return whole_; }
    /// The samples, and as much again for the transform's own use.
    Index scratchBytes(const Box&) const override { return 2 * Index(sizeof(Complex)) * whole_.count(); }
    /// Where there is no power, each device shows its own rounding.
    Tolerance tolerance() const override { return {.absolute = 0.5, .onAverage = true}; }

private:
    /// Its axes are frequencies, so it lies nowhere in the world.
    static ImageInfo resultOf(const ImageInfo& input) {
        ImageInfo image = withoutAlpha(withNewValues(input, SampleType::Float32));
        image.calibration = {.frameSeconds = input.calibration.frameSeconds, .turn = input.calibration.turn};
        image.file = {};
        image.rgb = false;
        return image;
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const InputStatistics statistics(context, 0, wholeVolume(out.box), in[0].type);
        const double median = isFloat(in[0].type) ? statistics.quantiles({0.5, 0.5}).low : 0;
        const double offset = statistics.offsetForFloat();
        const Buffer<Complex> samples(context.device(), whole_.count());
        forEachCell(out.box, whole_, context.progress(), [&](const Box& part) {
            context.run(ToComplexTask{in[0].crop(part), samples.data(), offset, float(median - offset)});
            context.run(FourierTask{samples.data(), whole_, false});
            context.run(PowerTask{samples.data(), out.crop(part), float(offset * double(whole_.count()))});
        });
    }

    Size whole_;
};

struct Parameters {
    std::optional<Dims> dims;
};

Expression spectrum(const Parameters& parameters, std::span<const Expression> in) {
    const Metric metric(in[0].image, parameters.dims);
    return metric.withDims(expressionOf<Spectrum>({in[0]}, in[0].image, metric.isVolume));
}

} // namespace

Module frequencyModule() {
    const Filter filter = compose<Parameters>(
        {.name = "spectrum",
         .category = Category::Enhance,
         .otherNames = "fft; fourier transform; diffractogram",
         .corrects = true,
         .label = TR("filters", "Power spectrum"),
         .help = TR("filters", "The logarithm of each frequency's power, with the lowest in the middle."),
         .preview = Filter::Preview::None},
        spectrum, {{&Parameters::dims, dimsParameter()}});
    const auto add = [](Device& device) {
        addItemKernels(device, FrequencyTasks{});
        device.addKernel<FourierTask>(transformOnCpu);
    };
    return {{filter, bandpassFilter()}, add, add};
}

} // namespace reticle
