#include "core/operation/regrid.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/geometry.h"
#include "core/image/parts.h"

namespace reticle {
namespace {

/// A warning as an argument of an operation, which must be hashed.
struct Remark {
    std::optional<Message> message;

    std::string key() const { return message ? message->english() : ""; }
};

class Regrid final : public Operation {
public:
    Regrid(const ImageInfo& input, const Sampling& sampling, ImageInfo output, Remark remark)
        : sampling_(sampling), size_(input.size.spatial()), output_(std::move(output)), remark_(std::move(remark)) {
        if (input.isCategorical()) sampling_.interpolation = Interpolation::Nearest;
        // A cubic overshoots 0 and 1.
        if (input.content == Content::Picture && sampling_.interpolation == Interpolation::Cubic)
            sampling_.interpolation = Interpolation::Linear;
        // A file's whole numbers may be labels, which `measure` must not take once they are blended.
        const bool averages = sampling.widths != Triple{1, 1, 1} || !Alignment{sampling.grid}.isExact();
        output_.blended = output_.blended || (averages && sampling_.interpolation != Interpolation::Nearest);
        try {
            limits::checkedBytes(output_.size, output_.type);
        } catch (const InputError& error) {
            throw UsageError(error.message());
        }
    }

    ImageInfo output() const override { return output_; }

    Box inputBox(size_t, const Box& box) const override {
        Box read = box;
        for (size_t axis = 0; axis < 3; ++axis) {
            Interval places{INFINITY, -INFINITY};
            for (const Index x : {box.x.begin, box.x.end - 1})
                for (const Index y : {box.y.begin, box.y.end - 1})
                    for (const Index z : {box.z.begin, box.z.end - 1}) {
                        const double at = sampling_.grid({double(x), double(y), double(z)})[axis];
                        places = {std::min(places.low, at), std::max(places.high, at)};
                    }
            // Never empty, even where the box lies beside the image.
            const auto within = [&](double at) { return Index(std::clamp(at, 0.0, size_[axis] - 1)); };
            read[allAxes[axis]] = {within(std::floor(places.low - reachAlong(axis)) + 1),
                                   within(std::ceil(places.high + reachAlong(axis)) - 1) + 1};
        }
        return read;
    }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const View input = inputs.front().crop(Axis::C, volume.box.c).crop(Axis::T, volume.box.t);
            context.run(RegridTask{input, volume, sampling_, size_});
        });
    }

    std::optional<Message> warning(Index) const override { return remark_.message; }

    Tolerance tolerance() const override {
        if (sampling_.interpolation == Interpolation::Nearest) return {};
        // The order of the sums decides a tie.
        return isFloat(output_.type) ? Tolerance{.relative = 1e-6} : Tolerance{.absolute = 1};
    }

private:
    /// The halo of the interpolation, in the input's voxels.
    double reachAlong(size_t axis) const {
        const double width = sampling_.widths[axis];
        if (sampling_.interpolation == Interpolation::Nearest) return 0.501;
        return sampling_.interpolation == Interpolation::Cubic ? std::max(width / 2 + 0.5, 2.0)
                                                               : std::max(width, 1.0) / 2 + 0.5;
    }

    Sampling sampling_;
    Triple size_;
    ImageInfo output_;
    Remark remark_;
};

} // namespace

Expression regridded(const Expression& input, const Sampling& sampling, const Triple& size) {
    ImageInfo output = input.image;
    for (size_t axis = 0; axis < 3; ++axis) output.size[allAxes[axis]] = Index(std::clamp(size[axis], 1.0, 1e18));
    output.calibration = calibrationOf(sampling.grid, input.image.calibration);
    return expressionOf<Regrid>({input}, input.image, sampling, output, Remark{});
}

Expression alignedTo(const Expression& input, const ImageInfo& target, const AlignOptions& options) {
    const ImageInfo& image = input.image;
    const Alignment alignment = alignmentOf(target, image);
    if (isPlaneWithoutDepth(target, image))
        throw UsageError(
            TR("core", "One image is a plane of %1, and the other a stack of %2. Project or crop the stack."),
            shapeText(target.size), shapeText(image.size));

    ImageInfo output = image;
    output.size = {target.size.x, target.size.y, alignment.repeatsPlane && options.keepsOnePlane ? 1 : target.size.z,
                   image.size.c, image.size.t};
    if (!options.always && !alignment.warning && alignment.isIdentity() && output.size == image.size) return input;
    output.calibration = target.calibration;
    output.calibration.frameSeconds = image.calibration.frameSeconds;
    output.file = target.file;
    output.planar = image.planar && alignment.keepsPlanes() && std::abs(alignment.transform.steps[2][2]) >= 1;

    Sampling sampling{
        .grid = alignment.transform, .interpolation = options.interpolation, .fills = true, .outside = options.outside};
    if (alignment.isExact() || image.isCategorical()) sampling.interpolation = Interpolation::Nearest;
    if (!alignment.isExact() && sampling.interpolation == Interpolation::Nearest)
        sampling.grid.first = sampling.grid.first + tieBreak(image.calibration);
    Expression aligned = expressionOf<Regrid>({input}, image, sampling, output, Remark{alignment.warning});
    aligned.port = input.port;
    return aligned;
}

} // namespace reticle
