#include "core/align/least_squares.h"
#include "core/base/error.h"
#include "core/image/parts.h"
#include "filters/align/align.h"
#include "filters/common/channel_operation.h"
#include "filters/common/convert_task.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

struct Parameters {
    enum class Method { Exponential, Ratio } method;
    double background;
};

class Unbleach final : public ChannelOperation {
public:
    Unbleach(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), parameters_(parameters) {}

    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }
    Tolerance tolerance() const override { return {.relative = 1e-6}; }

private:
    struct Gains : std::vector<double> {
        Index bytes() const { return Index(size() * sizeof(double)); }
    };

    Radius reach() const override { return {}; }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const auto gains =
            context.cacheOnHost(keyOf("gains", parameters_, out.box.c), [&] { return gainsOf(context, out.box.c); });
        const double gain = (*gains)[out.box.t.begin];
        context.run(ConvertTask{in, out, gain, parameters_.background * (1 - gain)});
    }

    /// Of the finite values, less the background. They are summed in storage order, whatever the budget.
    double meanOf(Context& context, const Box& volume) const {
        double sum = 0, count = 0;
        for (const Box& slab : slabsOf(volume, std::clamp<Index>(context.preparedLimit() / 16, 1, 1 << 22))) {
            const Tile host = context.device().download(context.pull(0, slab));
            visitType(host.type, [&]<class T>(T) {
                forEachRow(slab, [&](Index y, Index z, Index c, Index t) {
                    for (const double value : std::span(host.row<T>(y, z, c, t), slab.x.size())) {
                        sum += std::isfinite(value) ? value : 0;
                        count += std::isfinite(value);
                    }
                });
            });
        }
        return sum / count - parameters_.background;
    }

    Gains gainsOf(Context& context, Range channel) const {
        if (input().size.t == 1) return {{1}};
        const Progress::Stage uncounted(context.progress(), 0, 0);
        NormalEquations line(2);
        Gains gains;
        for (Index t = 0; t < input().size.t; ++t) {
            const double mean = meanOf(context, input().box().with(Axis::C, channel).with(Axis::T, Range::at(t)));
            if (std::isnan(mean) || mean <= 0)
                throw UsageError(TR("filters", "Channel %1 is no brighter than the background at t = %2."),
                                 channel.begin, t);
            line.add(std::array{1.0, double(t)}.data(), std::log(mean));
            gains.push_back(mean);
        }
        const double first = gains.front(), rate = -line.solve()[1];
        for (double t = 0; double& gain : gains)
            gain = parameters_.method == Parameters::Method::Ratio ? first / gain : std::exp(rate * t++);
        return gains;
    }

    Parameters parameters_;
};

} // namespace

Filter unbleachFilter() {
    return declare<Unbleach, Parameters>(
        {.name = "unbleach",
         .category = Category::Time,
         .otherNames = "bleach correction; photobleaching",
         .phrase = "correction of bleaching",
         .corrects = true,
         .keepsScale = true,
         .label = TR("filters", "Correct bleaching"),
         .help = TR("filters", "Brightens each time point of each channel to make up for its fading, as float32.")},
        {{&Parameters::method,
          {.key = "method",
           .label = TR("filters", "Method"),
           .help = TR("filters", "A fitted decay keeps a brief rise of the whole image, which equal means would hide."),
           .kind = Kind::Choice,
           .initial = "exponential",
           .choices = {{"exponential", TR("filters", "Exponential decay")}, {"ratio", TR("filters", "Equal means")}}}},
         {&Parameters::background,
          {.key = "background",
           .label = TR("filters", "Background"),
           .help = TR("filters", "The value with no light, such as the camera's offset. It does not fade."),
           .initial = 0.0,
           .usual = {0, 1000}}}});
}

} // namespace reticle
