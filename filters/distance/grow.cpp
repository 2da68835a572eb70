#include <fmt/format.h>

#include "core/base/error.h"
#include "filters/distance/distance.h"
#include "filters/distance/tasks.h"
#include "filters/label/label.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

constexpr int furthest = 500;

class Grow final : public JointOperation {
public:
    Grow(const ImageInfo& input, Metric metric, double distance)
        // A pixel at just that distance is within it, however the spacing rounds.
        : JointOperation({&input, 1}, withoutAlpha(input)),
          metric_(std::move(metric)),
          distance_(distance * (1 + 1e-9)) {
        for (size_t axis = 0; axis < axes(); ++axis) {
            const double pixels = std::floor(distance_ / metric_.step[axis]);
            if (pixels > furthest)
                throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), "distance", pixels,
                                 furthest);
            reach_[axis] = int(pixels);
        }
    }

    Box inputBox(size_t, const Box& box) const override { return box.grown({reach_[0], reach_[1], reach_[2]}); }
    Index scratchBytes(const Box& box) const override {
        return 24 * intersection(inputBox(0, box), output().box()).count();
    }
    std::optional<Message> warning(Index) const override { return metric_.warning; }

private:
    size_t axes() const { return metric_.isVolume ? 3 : 2; }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        Tile labels{in[0]}, squares;
        for (size_t axis = axes(); axis-- > 0;) {
            const Box box = labels.box.with(Axis(axis), out.box[Axis(axis)]);
            const Tile newLabels = axis == 0 ? Tile{out} : context.device().allocate(box, SampleType::UInt32);
            const Tile newSquares = axis == 0 ? Tile{} : context.device().allocate(box, SampleType::Float64);
            context.run(SpreadTask{labels, squares, newLabels, newSquares, axis == 0, axis == 1, axis == 2,
                                   reach_[axis], metric_.step[axis], std::max(distance_ * distance_, 1e-300)});
            labels = newLabels;
            squares = newSquares;
        }
    }

    Metric metric_;
    double distance_;
    std::array<int, 3> reach_{};
};

struct Parameters {
    Length distance;
    bool rim;
    std::optional<Dims> dims;
};

Expression grow(const Parameters& parameters, std::span<const Expression> in) {
    const Expression labels = asLabels(in[0]);
    const Metric metric(labels.image, parameters.dims);
    const double distance = metric.lengthOf(parameters.distance, labels.image.calibration, "distance");
    Expression grown = withRightAngles(labels, metric, true, [&](const Expression& upright, const Metric& its) {
        const ImageInfo& image = upright.image;
        return expressionOf<Grow>({upright}, image.content == Content::Mask ? image : sameObjectsAs(image), its,
                                  distance);
    });
    if (parameters.rim) grown = pointwise({grown, labels}, grown.image, Masked{false, 0});
    return metric.withDims(converted(grown, in[0].image.type));
}

} // namespace

Filter growLabelsFilter() {
    return compose<Parameters>(
        {.name = "grow_labels",
         .category = Category::Shapes,
         .otherNames = "expand labels; dilate labels; identify secondary objects; ring",
         .label = TR("filters", "Grow labels"),
         .help = TR("filters", "Widens objects into the background until they meet, as from nuclei to cells."),
         .inputs = {labelsInput()}},
        grow,
        {{&Parameters::distance,
          {.key = "distance",
           .label = TR("filters", "Distance"),
           .help = TR("filters", "How far they grow."),
           .kind = Kind::Length,
           .initial = Length{5},
           .range = {0, furthest},
           .usual = {0, 30}}},
         {&Parameters::rim,
          {.key = "rim",
           .label = TR("filters", "Only the rim"),
           .help = TR("filters", "Leaves out the objects themselves, as for the cytoplasm round a nucleus."),
           .kind = Kind::Switch,
           .initial = false}},
         {&Parameters::dims, dimsParameter()}});
}

} // namespace reticle
