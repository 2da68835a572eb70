#include "filters/measure/measure.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/label/label.h"
#include "filters/measure/columns.h"
#include "filters/module.h"

namespace reticle {
namespace {

class Measure final : public TableOperation {
public:
    Measure(std::vector<ImageInfo> inputs, Metric metric)
        : inputs_(std::move(inputs)), metric_(std::move(metric)), warning_(metric_.warning) {
        const ImageInfo& labels = inputs_.front();
        for (size_t port = 0; port < inputs_.size(); ++port) {
            ImageInfo grid = inputs_[port];
            if (port != 1 && grid.size.c > 1)
                throw UsageError(TR("filters", "The labels have %1 channels. Choose one with channel."), grid.size.c);
            grid.size.c = 1;
            // One mask may serve a whole series.
            if (labels.size.t == 1 && port > 0) grid.size.t = 1;
            requireSameGrid(labels, grid, {Axis::T});
            if (!warning_) warning_ = offsetBetween(labels, grid);
            times_ = std::max(times_, inputs_[port].size.t);
        }
        for (const ImageInfo& input : inputs_)
            if (input.size.t != 1 && input.size.t != times_)
                throw UsageError(TR("filters", "Its inputs have %1 and %2 time points."), input.size.t, times_);
    }

    ImageInfo output() const override {
        ImageInfo image = inputs_.front();
        if (image.content != Content::Mask) image = labelsOf(image);
        image.size.t = times_;
        return image;
    }

    Box inputBox(size_t port, const Box& box) const override {
        return port == 0 ? standingFor(box, inputs_[0].size) : Box{};
    }
    std::optional<Message> warning(Index) const override { return warning_; }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front().repeatedOver(output.box), output);
    }

    std::shared_ptr<const Table> table(Context& context, Index time) const override {
        return context.cacheOnHost(keyOf("table", metric_, time), [&] {
            const auto boxOf = [&](size_t port) {
                const ImageInfo& image = inputs_[port];
                return image.box()
                    .with(Axis::C, {0, image.colourChannels()})
                    .with(Axis::T, Range::at(std::min(time, image.size.t - 1)));
            };
            const LabelStatistics::Request request{boxOf(0), metric_.isVolume, croftonDirections(metric_), boxOf(1),
                                                   inputs_.size() > 2 ? std::optional(boxOf(2)) : std::nullopt};
            return tabulate(LabelStatistics(context, request), time, boxOf(1).c.size(), inputs_.size() > 2, metric_);
        });
    }

private:
    std::vector<ImageInfo> inputs_;
    Metric metric_;
    std::optional<Message> warning_;
    Index times_ = 1;
};

struct Parameters {
    std::optional<Dims> dims;
};

Expression measure(const Parameters& parameters, std::span<const Expression> in) {
    std::vector inputs{asLabels(in[0]), in[1]};
    if (in.size() > 2) inputs.push_back(asLabels(in[2]));
    if (in[0].image.size.spatial() != in[1].image.size.spatial())
        throw UsageError(TR("filters",
                            "The labels are %1, and the intensities %2. Wire the intensities to a node of the labels' "
                            "size, with intensities=NODE."),
                         shapeText(in[0].image.size), shapeText(in[1].image.size));
    // A mask from a second file often lacks some of the spacing, or all.
    ImageInfo grid = in[0].image;
    const auto stated = [](const ImageInfo& image) {
        return std::ranges::count_if(image.calibration.spacing, [](const auto& step) { return step.has_value(); });
    };
    if (stated(in[1].image) > stated(grid)) grid.calibration = in[1].image.calibration;
    const Metric metric(grid, parameters.dims);
    return metric.withDims(expressionOf<Measure>(inputs, imagesOf(inputs), metric));
}

} // namespace

Module measureModule() {
    Filter filter = compose<Parameters>(
        {.name = "measure",
         .label = TR("filters", "Measure"),
         .help = TR("filters", "Makes a table of each object's size, place, intensities and shape."),
         .inputs = {labelsInput(),
                    {"intensities", TR("filters", "Intensities"), Content::Intensity, true},
                    {"relatives", TR("filters", "Parents or children"), Content::Labels}},
         .optionalInputs = 1},
        measure, {{&Parameters::dims, dimsParameter()}});
    filter.tabular = true;
    const auto add = [](Device& device) { addItemKernels(device, MeasureTasks{}); };
    return {{selectObjectsFilter(), filter}, add, add};
}

} // namespace reticle
