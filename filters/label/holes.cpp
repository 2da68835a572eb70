#include "filters/label/holes.h"

#include <fmt/format.h>

#include "filters/common/channel_operation.h"
#include "filters/common/input_statistics.h"
#include "filters/label/runs.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

class FillLabels final : public JointOperation {
public:
    FillLabels(std::span<const ImageInfo> inputs, bool acrossPlanes)
        : JointOperation(inputs, sameObjectsAs(inputs.front())), acrossPlanes_(acrossPlanes) {}

private:
    struct Rims {
        Index deviceBytes() const { return least.bytes() + notGreatest.bytes(); }
        HoleRims view() const { return {least.data(), notGreatest.data()}; }

        Buffer<Word> least, notGreatest;
    };

    Rims rimsIn(Context& context, const Box& volume, Index holes) const {
        const std::vector<Word> none(holes + 1, UINT32_MAX);
        Rims rims{{context.device(), none}, {context.device(), none}};
        if (holes == 0) return rims;
        // A slab of labels has a margin of a plane on either side.
        for (const Box& slab : slabsOf(volume, context.preparedLimit() / 64)) {
            const Tile numbers = context.pull(1, slab);
            const Tile labels = context.pull(0, intersection(slab.grown({0, 1, acrossPlanes_}), volume));
            context.run(FindRimsTask{numbers, labels, acrossPlanes_, rims.view()});
        }
        return rims;
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const Box volume = wholeVolume(out.box);
        const InputStatistics numbers(context, 1, volume, SampleType::UInt32);
        const auto holes = Index(numbers.quantiles({0, 1}).high);
        const auto rims = context.cacheOnDevice(keyOf("rims", numbers, acrossPlanes_), 8 * (holes + 1),
                                                [&] { return rimsIn(context, volume, holes); });
        context.run(FillHolesTask{in[1], in[0], out, rims->view()});
    }

    bool acrossPlanes_;
};

class OnesIfMask final : public JointOperation {
public:
    explicit OnesIfMask(const ImageInfo& image) : JointOperation({&image, 1}, image) {}

private:
    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const Box volume = wholeVolume(out.box);
        const InputStatistics samples(context, 0, volume, out.type);
        const double scale = *context.cacheOnDevice(keyOf("scale to ones", samples), 0, [&] {
            const auto [low, high] = samples.quantiles({0, 1});
            const double set = high > 0 ? high : low;
            const auto countOf = [&](double value) { return Index(samples.count({value - 0.5, 1, 1}).front()); };
            return set != 0 && countOf(0) + countOf(set) == volume.count() ? 1 / set : 1.0;
        });
        runPointwise(context, WeightedSum{{scale}}, in, out);
    }
};

} // namespace

Expression withHolesFilled(const Expression& labels, const Expression& holes, const Metric& metric) {
    const std::vector inputs{labels, holes};
    return expressionOf<FillLabels>(inputs, imagesOf(inputs), metric.isVolume);
}

Expression onesIfMask(const Expression& integers) {
    return expressionOf<OnesIfMask>({integers}, integers.image);
}

} // namespace reticle
