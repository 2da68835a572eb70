#include "filters/measure/measure.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/geometry.h"
#include "core/operation/regrid.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/label/label.h"
#include "filters/measure/columns.h"
#include "filters/measure/drawn_statistics.h"
#include "filters/module.h"

namespace reticle {
namespace {

/// How objects may have suffered on their way to the intensities' grid.
enum class Loss { None, Cut, Coarsened };

/// What the labels come straight from, where that lets them be measured better or sooner than their image can.
struct Origin {
    OverlappingRegions regions;
    std::optional<StoredLabels> painted;
};

class Measure final : public TableOperation {
public:
    /// `grid` is the labels', with the calibration that positions are given in.
    Measure(std::vector<ImageInfo> inputs, ImageInfo grid, Metric metric, Loss loss, Origin origin)
        : inputs_(std::move(inputs)),
          grid_(std::move(grid)),
          metric_(std::move(metric)),
          loss_(loss),
          origin_(std::move(origin)) {
        for (size_t port = 0; port < inputs_.size(); ++port) {
            if (const Index channels = inputs_[port].size.c; port != 1 && channels > 1)
                throw UsageError(TR("filters", "The labels have %1 channels. Choose one first[[, with channel]]."),
                                 channels);
            times_ = std::max(times_, inputs_[port].size.t);
        }
        for (const ImageInfo& input : inputs_)
            if (input.size.t != 1 && input.size.t != times_)
                throw UsageError(TR("filters", "Its inputs have %1 and %2 time points."), input.size.t, times_);
    }

    ImageInfo output() const override {
        ImageInfo image = grid_.content == Content::Mask ? grid_ : sameObjectsAs(grid_);
        image.points = grid_.points;
        image.size.t = times_;
        return image;
    }

    Box inputBox(size_t port, const Box& box) const override {
        return port == 0 ? standingFor(box, inputs_[0].size) : Box{};
    }
    std::optional<Message> warning(Index) const override {
        if (loss_ == Loss::None) return metric_.warning;
        if (loss_ == Loss::Coarsened)
            return Message(TR("filters",
                              "The labels were taken onto the intensities' coarser grid, so objects smaller than its "
                              "voxels may be missing."));
        return Message(
            TR("filters", "The labels reach beyond the intensities, and only what lies within those is measured."));
    }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front().repeatedOver(output.box), output);
    }

    Table columns() const override { return tableOf({}, 0); }

    Table table(Context& context, Index time) const override {
        const auto boxOf = [&](size_t port) {
            const ImageInfo& image = inputs_[port];
            return image.box()
                .with(Axis::C, {0, image.colourChannels()})
                .with(Axis::T, Range::at(std::min(time, image.size.t - 1)));
        };
        context.announcePass(boxOf(0));
        const PieceRequest request{boxOf(0), directions_, boxOf(1),
                                   inputs_.size() > 2 ? std::optional(boxOf(2)) : std::nullopt, inputs_[0].size};
        LabelStatistics statistics = origin_.painted ? statisticsOfPainted(context, request, origin_.painted->get())
                                                     : LabelStatistics(context, request);
        if (const auto covered = origin_.regions.coveredAt(time, context.progress()); !covered.empty())
            statistics.replaceWith(statisticsOfCovered(context, request, covered));
        for (const Object& object : statistics.objects)
            if (!metric_.isVolume && object.bounds[2].size() > 1) refuseSeveralPlanes(object.label);
        return tableOf(statistics, time);
    }

private:
    Table tableOf(const LabelStatistics& statistics, Index time) const {
        const Calibration& calibration = grid_.calibration;
        Table table = tabulate(statistics, time, inputs_[1], inputs_.size() > 2, metric_,
                               metric_.warning ? toWorldInPixels(calibration) : calibration.toWorld());
        Table::Column fraction{"fraction", TR("filters", "Its share of the image's pixels."), "", true,
                               table["pixels"].values};
        for (double& share : fraction.values) share /= double(grid_.size.x * grid_.size.y * grid_.size.z);
        table.add(std::move(fraction));
        if (grid_.legend) addNames(*grid_.legend, table);
        return table;
    }

    std::vector<ImageInfo> inputs_;
    ImageInfo grid_;
    Metric metric_;
    Directions directions_ = croftonDirections(metric_);
    Loss loss_;
    Origin origin_;
    Index times_ = 1;
};

struct Parameters {
    std::optional<Dims> dims;
};

/// The labels' grid in the intensities' world. A mask from a second file often lacks the position or some spacing.
ImageInfo placedIn(ImageInfo labels, const ImageInfo& intensities, const Alignment& alignment) {
    const auto stated = [](const ImageInfo& image) {
        return std::ranges::count_if(image.calibration.spacing, [](const auto& step) { return step.has_value(); });
    };
    const bool saysNothing = isPlaceholder(labels.calibration) && intensities.calibration.hasSpacing();
    const bool isBetter = !saysNothing && (stated(labels) > stated(intensities) ||
                                           (labels.calibration.patient && !intensities.calibration.patient));
    if (labels.file.id == intensities.file.id || isBetter || (alignment.repeatsPlane && labels.size.z > 1))
        return labels;
    const Calibration own = labels.calibration;
    labels.calibration = calibrationOf(*transformBetween(labels, intensities), intensities.calibration);
    if (!saysNothing && stated({.calibration = own}) == stated(intensities))
        labels.calibration = labels.calibration.in(own.unit);
    labels.file = intensities.file;
    return labels;
}

Expression measure(const Parameters& parameters, std::span<const Expression> in) {
    Expression labels = asLabels(in[0]), intensities = in[1];
    const Alignment alignment = alignmentOf(labels.image, intensities.image);
    const Box reach =
        boundsOn(alignment.transform, Box::whole({labels.image.size.x, labels.image.size.y, labels.image.size.z}));
    // Neither an interpolated value nor the 0 beyond an image may be measured, so in those cases the labels move.
    const bool isCovered = intensities.image.box().contains(reach);
    const bool movesLabels = !alignment.isExact() || !isCovered;
    if (isPlaneWithoutDepth(labels.image, intensities.image))
        throw UsageError(TR("filters",
                            "The labels are %1, and the intensities %2. Wire the intensities to a node of the labels' "
                            "size[[, with intensities=NODE]]."),
                         shapeText(labels.image.size), shapeText(intensities.image.size));
    const AlignOptions asNames{.interpolation = Interpolation::Nearest};
    ImageInfo grid;
    if (movesLabels) {
        labels = alignedTo(labels, intensities.image, asNames);
        grid = labels.image;
    } else {
        grid = placedIn(labels.image, intensities.image, alignment);
        intensities = alignedTo(intensities, labels.image);
    }
    std::vector inputs{labels, intensities};
    if (in.size() > 2) inputs.push_back(alignedTo(asLabels(in[2]), labels.image, asNames));
    // Voxels of two sizes seldom end together.
    const int margin = alignment.isExact() ? 0 : 1;
    const auto isShort = [](const Triple& step) { return norm(step) > 0 && norm(step) < 0.9; };
    const Loss loss = !in[1].image.box().grown({margin, margin, margin}).contains(reach) ? Loss::Cut
                      : std::ranges::any_of(alignment.transform.steps, isShort)          ? Loss::Coarsened
                                                                                         : Loss::None;
    const Metric metric(grid, parameters.dims);
    Origin origin{{in[0], labels.image}};
    if (const auto& drawn = in[0].drawnFrom; drawn && drawn->painting && !drawn->isPreview && !movesLabels)
        origin.painted = drawn->painting->labels;
    return metric.withDims(expressionOf<Measure>(inputs, imagesOf(inputs), grid, metric, loss, origin));
}

} // namespace

Module measureModule() {
    Filter filter = compose<Parameters>(
        {.name = "measure",
         .category = Category::Measure,
         .otherNames = "analyze particles; analyse particles; regionprops; count",
         .phrase = "measurement of each object",
         .label = TR("filters", "Measure"),
         .help = TR("filters", "Makes a table of each object's size, place, intensities and shape."),
         .inputs = {labelsInput(),
                    {"intensities", TR("filters", "Intensities"), Content::Intensity, true, true},
                    {"relatives", TR("filters", "Parents or children"), Content::Labels, false, true}},
         .optionalInputs = 1},
        measure, {{&Parameters::dims, dimsParameter()}});
    filter.tabular = true;
    const auto add = [](Device& device) { addItemKernels(device, MeasureTasks{}); };
    return {{selectObjectsFilter(), filter}, add, add};
}

} // namespace reticle
