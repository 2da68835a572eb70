#include "core/image/parts.h"
#include "filters/network/inference.h"

namespace reticle {
namespace {

/// Of a larger image, the statistics are those of evenly spread rows with so many values in all.
constexpr Index mostValues = Index(1) << 25;

class Processed final : public Operation {
public:
    Processed(std::vector<ImageInfo> inputs, std::vector<Processing> steps, bool byVolume)
        : inputs_(std::move(inputs)), steps_(std::move(steps)), byVolume_(byVolume) {}

    ImageInfo output() const override { return inputs_.front(); }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box : Box{}; }
    Size grain() const override { return {.c = inputs_.front().size.c}; }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        const Size whole = inputs_.front().size;
        const Size sample{whole.x, whole.y, byVolume_ ? whole.z : 1, whole.c};
        forEachCell(output.box, sample, context.progress(), [&](const Box& part) {
            const std::vector<Processing> steps = stepsFor(context, part);
            const Tile values = hostTile(part, SampleType::Float32);
            copyOverlap(context.device().download({inputs.front().crop(part)}), values);
            process(steps, values);
            context.load(output.crop(part), [&](const View& host) { copyOverlap(values, host); });
        });
    }

private:
    struct Resolved : std::vector<Processing> {
        Index bytes() const { return Index(size() * sizeof(Processing)); }
    };

    /// The plane or the volume of an input that a part lies in.
    Box sampleOf(size_t port, const Box& part) const {
        const Box volume = inputs_[port].box().with(Axis::T, part.t);
        return byVolume_ ? volume : volume.with(Axis::Z, part.z);
    }

    std::vector<Processing> stepsFor(Context& context, const Box& part) const {
        if (std::ranges::none_of(steps_, &Processing::needsStatistics)) return steps_;
        const auto resolve = [&] {
            return Resolved{resolved(steps_, valuesOf(context, 0, part),
                                     inputs_.size() > 1 ? valuesOf(context, 1, part) : ChannelValues())};
        };
        return *context.cacheOnHost(keyOf("processing", steps_, sampleOf(0, part)), resolve, 1);
    }

    /// In storage order, so that sums do not depend on the memory budget.
    ChannelValues valuesOf(Context& context, size_t port, const Box& part) const {
        const Box sample = sampleOf(port, part);
        context.announcePass(sample);
        const Progress::Stage uncounted(context.progress(), 0, 0);
        const Index every = divideUp(sample.count(), mostValues) | 1;
        const Index rows = std::max<Index>((Index(1) << 20) / (sample.x.size() * sample.c.size()), 1);
        ChannelValues values;
        forEachCell(sample, {sample.x.size(), rows, 1, sample.c.size()}, context.progress(), [&](const Box& slab) {
            const Tile host = context.device().download(context.pull(port, slab));
            for (Index y = slab.y.begin; y < slab.y.end; ++y)
                if ((y + slab.z.begin) % every == 0 || values.empty())
                    addValues(values, host.crop(Axis::Y, Range::at(y)));
        });
        return values;
    }

    std::vector<ImageInfo> inputs_;
    std::vector<Processing> steps_;
    bool byVolume_;
};

} // namespace

Expression processed(const Expression& own, const Expression& networkInput, const std::vector<Processing>& steps,
                     bool byVolume) {
    if (steps.empty()) return own;
    std::vector inputs{own};
    if (std::ranges::any_of(steps, &Processing::ofInput)) inputs.push_back(networkInput);
    return expressionOf<Processed>(inputs, imagesOf(inputs), steps, byVolume);
}

} // namespace reticle
