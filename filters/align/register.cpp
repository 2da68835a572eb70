#include "core/align/least_squares.h"
#include "core/align/mutual_information.h"
#include "core/base/error.h"
#include "core/image/parts.h"
#include "core/operation/drawing.h"
#include "core/operation/table.h"
#include "filters/align/align.h"
#include "filters/align/warp.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

struct Parameters {
    enum class Model { Rigid, Affine } model;
    int channel, fixedChannel;
    Interpolation interpolation;
    std::string landmarks; ///< The plan turns them into the node's Drawing.
};

/// Where regions' points lie, in the voxels that the regions are placed in. They come in pairs.
std::vector<Triple> landmarksIn(const Drawing& drawing, bool isVolume) {
    std::vector<Triple> points;
    for (const Region& region : drawing.regions) {
        if (!region.isPoints() && region.shape != Region::Shape::Line)
            throw UsageError(TR("filters", "A landmark must be a point or a line."));
        if (isVolume && !region.depth)
            throw UsageError(TR("filters", "In a stack, each landmark must lie in one plane."));
        const double depth = isVolume ? (region.depth->low + region.depth->high) / 2 : 0.5;
        for (const Point& point : region.points)
            points.push_back(region.plane.value_or(Affine{})(Triple{point.x, point.y, depth} - Triple{0.5, 0.5, 0.5}));
    }
    if (points.size() % 2 != 0)
        throw UsageError(
            TR("filters", "Landmarks come in pairs: a place in the moving image, and then the same in the fixed one."));
    return points;
}

/// From the moving image's voxels to the fixed one's, as their files place them; or else index on index.
Affine statedTransform(const ImageInfo& moving, const ImageInfo& fixed) {
    Affine transform = transformBetween(moving, fixed).value_or(Affine{});
    if (fixed.size.z == 1) {
        transform.steps[0][2] = transform.steps[1][2] = transform.first[2] = 0;
        transform.steps[2] = unitAxes[2];
    }
    return transform;
}

/// Its inputs are the image that is moved, and the two reduced channels.
class Register final : public TableOperation {
public:
    Register(const Parameters& parameters, std::span<const Expression> in)
        : parameters_(parameters),
          moved_(in.back().image),
          fixed_(in[1].image),
          reducedMoving_(in[0], parameters.channel, false),
          reducedFixed_(in[1], parameters.fixedChannel, false) {
        const ImageInfo& moving = in[0].image;
        if (in.size() < 3) moved_ = moving;
        isOntoItself_ = in[0].port == in[1].port && parameters.channel == parameters.fixedChannel;
        if ((moving.size.z == 1) != (fixed_.size.z == 1))
            throw UsageError(TR("filters", "A plane cannot be registered with a stack. Project or crop the stack."));
        for (const Index times : {fixed_.size.t, moved_.size.t})
            if (times != 1 && times != moving.size.t)
                throw UsageError(TR("filters", "Its inputs have %1 and %2 time points."), moving.size.t, times);
        space_ = squareSpaceOf(fixed_);
        movingToSpace_ = space_ * statedTransform(moving, fixed_);
        if (!std::isfinite(norm(movingToSpace_.inverse().first)))
            throw UsageError(TR("filters", "The two planes lie across each other."));
        if (in.size() > 2) toMoved_ = alignmentOf(moving, moved_).transform;
        toMovingWorld_ = moving.calibration.toWorld();
        if (!in[0].drawing) return;
        std::array<std::vector<Triple>, 2> sides;
        for (size_t index = 0; const Triple& point : landmarksIn(*in[0].drawing, fixed_.size.z > 1))
            sides[index++ % 2].push_back(movingToSpace_(point));
        start_ = rigidFit(sides[1], sides[0], fixed_.size.z > 1);
    }

    std::vector<Expression> inputs(std::span<const Expression> in) const {
        return {in[in.size() > 2 ? 2 : 0], reducedMoving_.expression, reducedFixed_.expression};
    }

    ImageInfo output() const override {
        ImageInfo image = warped(moved_, parameters_.interpolation);
        image.size = {fixed_.size.x, fixed_.size.y, fixed_.size.z, moved_.size.c, moved_.size.t};
        image.calibration = fixed_.calibration;
        image.calibration.frameSeconds = moved_.calibration.frameSeconds;
        image.file = fixed_.file;
        image.planar = false;
        return image;
    }
    Box inputBox(size_t, const Box&) const override { return {}; }
    Tolerance tolerance() const override { return warpTolerance; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            warp(context, 0, moved_, toMoved_ * toMoving(*found(context, volume.box.t.begin)),
                 parameters_.interpolation, volume);
        });
    }

    std::optional<Message> warning(Index) const override {
        if (!isOntoItself_) return std::nullopt;
        return TR("filters", "The image is registered onto itself. Put this node after the one that is to move.");
    }

    Table columns() const override {
        Table table{{{"t", TR("filters", "The time point, from 0.")},
                     {"information", TR("filters", "What one image's values tell of the other's."), "bit"},
                     {"overlap", TR("filters", "The share of the smaller image that lies in the other.")},
                     {"sharpness", TR("filters", "The share of that information that a shift of 3 % would lose.")}}};
        for (const char row : {'x', 'y', 'z'})
            for (const char column : {'x', 'y', 'z', '0'})
                table.add({{row, column},
                           TR("filters", "An entry of the matrix from the fixed image's world to the moving one's.")});
        return table;
    }

    Table table(Context& context, Index time) const override {
        const auto result = found(context, time);
        const Affine matrix = toMovingWorld_ * toMoving(*result) * fixed_.calibration.toWorld().inverse();
        std::vector values{double(time), result->information, result->overlap, result->sharpness};
        for (size_t row = 0; row < 3; ++row)
            values.insert(values.end(),
                          {matrix.steps[0][row], matrix.steps[1][row], matrix.steps[2][row], matrix.first[row]});
        Table table = columns();
        for (size_t index = 0; index < values.size(); ++index) table.columns[index].values = {values[index]};
        return table;
    }

private:
    Affine toMoving(const Registration& found) const { return movingToSpace_.inverse() * found.transform * space_; }

    std::shared_ptr<const Registration> found(Context& context, Index time) const {
        const Key key = keyOf("registration", parameters_.model, parameters_.channel, parameters_.fixedChannel, time,
                              movingToSpace_, start_);
        // It outlasts a change of the image that is only carried along.
        return context.cacheAcrossEdits(key, [&] {
            const Progress::Stage uncounted(context.progress(), 0, 0);
            Raster fixed = reducedFixed_.raster(context, 2, {}, std::min(time, fixed_.size.t - 1), space_);
            const Registration result =
                registered(std::move(fixed), reducedMoving_.raster(context, 1, {}, time, movingToSpace_),
                           parameters_.model == Parameters::Model::Rigid ? Motion::Model::Rigid : Motion::Model::Affine,
                           start_, context.progress());
            if (!result.isSure() && start_)
                throw UsageError(TR("filters",
                                    "The images do not match from these landmarks. Check their order: a place in the "
                                    "moving image, and then the same in the fixed one."));
            if (!result.isSure())
                throw UsageError(TR("filters",
                                    "The images do not match at t = %1: at best %2 % overlap, with %3 bits in common "
                                    "and too little shared detail. Mark landmarks to start from."),
                                 time, std::round(100 * result.overlap), std::round(100 * result.information) / 100);
            return result;
        });
    }

    Parameters parameters_;
    ImageInfo moved_, fixed_;
    Reduced reducedMoving_, reducedFixed_;
    Affine space_, movingToSpace_, toMoved_, toMovingWorld_;
    std::optional<Affine> start_;
    bool isOntoItself_ = false;
};

Expression registerImages(const Parameters& parameters, std::span<const Expression> in) {
    const auto operation = std::make_shared<Register>(parameters, in);
    return lastExpression(operation, operation->inputs(in));
}

} // namespace

Filter registerFilter() {
    Parameter fixedChannel = alignedChannelParameter();
    fixedChannel.key = "fixed_channel";
    fixedChannel.label = TR("filters", "Fixed channel");
    fixedChannel.help = TR("filters", "The one of the fixed image that it is compared with.");
    return compose<Parameters>(
        {.name = "register",
         .category = Category::Time,
         .otherNames = "coregister; align; elastix; landmarks",
         .phrase = "registration by mutual information",
         .corrects = true,
         .label = TR("filters", "Register"),
         .help = TR("filters",
                    "Moves an image onto another of the same thing, in any contrast, and gives it that one's grid."),
         .inputs =
             {{"moving", TR("filters", "Moving")},
              {.key = "fixed", .label = TR("filters", "Fixed"), .startsAtSource = true, .unplaced = true},
              {.key = "carried", .label = TR("filters", "Move instead"), .wants = Content::Labels, .unplaced = true}},
         .optionalInputs = 1,
         .preview = Filter::Preview::None},
        registerImages,
        {{&Parameters::model,
          {.key = "model",
           .label = TR("filters", "Motion"),
           .help = TR("filters", "An affine one also stretches and shears."),
           .kind = Kind::Choice,
           .initial = "rigid",
           .choices = {{"rigid", TR("filters", "Rigid")}, {"affine", TR("filters", "Affine")}}}},
         {&Parameters::channel, alignedChannelParameter()},
         {&Parameters::fixedChannel, fixedChannel},
         {&Parameters::interpolation, interpolationParameter()},
         {&Parameters::landmarks,
          {.key = "landmarks",
           .label = TR("filters", "Landmarks"),
           .help = TR("filters",
                      "Names of points or lines to start from, with semicolons between them: a place in the moving "
                      "image, and then the same in the fixed one."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Regions}}});
}

} // namespace reticle
