#include "filters/resample/regrid_operation.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/parts.h"

namespace reticle {

RegridOperation::RegridOperation(const Layout& layout, const ImageInfo& input) : task_(layout.task), output_(input) {
    if (input.isCategorical()) task_.interpolation = Interpolation::Nearest;
    task_.size = input.size.spatial();
    for (size_t axis = 0; axis < 3; ++axis)
        output_.size[allAxes[axis]] = Index(std::clamp(layout.size[axis], 1.0, 1e18));
    output_.calibration = calibrationOf(task_.grid, input.calibration);
    // A cubic overshoots 0 and 1.
    if (input.content == Content::Picture && task_.interpolation == Interpolation::Cubic)
        task_.interpolation = Interpolation::Linear;
    try {
        limits::checkedBytes(output_.size, output_.type);
    } catch (const InputError& error) {
        throw UsageError(error.message());
    }
}

std::optional<PlaneTransform> RegridOperation::planeInInput() const {
    const auto& [x, y, z] = task_.grid.steps;
    if (x[1] != 0 || x[2] != 0 || y[0] != 0 || y[2] != 0) return std::nullopt;
    // The grid counts from the centres of pixels, and a mapping from their corners.
    const Triple corner = task_.grid({-0.5, -0.5, 0});
    return PlaneTransform{.origin = {corner[0] + 0.5, corner[1] + 0.5}, .step = {x[0], y[1]}};
}

Box RegridOperation::inputBox(size_t, const Box& box) const {
    Box read = box;
    for (size_t axis = 0; axis < 3; ++axis) {
        Interval places{INFINITY, -INFINITY};
        for (const Index x : {box.x.begin, box.x.end - 1})
            for (const Index y : {box.y.begin, box.y.end - 1})
                for (const Index z : {box.z.begin, box.z.end - 1}) {
                    const double at = task_.grid({double(x), double(y), double(z)})[axis];
                    places = {std::min(places.low, at), std::max(places.high, at)};
                }
        // Never empty, even where the box lies beside the image.
        const auto within = [&](double at) { return Index(std::clamp(at, 0.0, task_.size[axis] - 1)); };
        const double reach = task_.interpolation == Interpolation::Nearest ? 0.501
                             : task_.interpolation == Interpolation::Cubic
                                 ? std::max(task_.widths[axis] / 2 + 0.5, 2.0)
                                 : std::max(task_.widths[axis], 1.0) / 2 + 0.5;
        read[allAxes[axis]] = {within(std::floor(places.low - reach) + 1),
                               within(std::ceil(places.high + reach) - 1) + 1};
    }
    return read;
}

void RegridOperation::compute(Context& context, std::span<const View> inputs, const View& output) const {
    forEachVolume(output, context.progress(), [&](const View& volume) {
        RegridTask task = task_;
        task.input = inputs.front().crop(Axis::C, volume.box.c).crop(Axis::T, volume.box.t);
        task.output = volume;
        context.run(task);
    });
}

Tolerance RegridOperation::tolerance() const {
    if (task_.interpolation == Interpolation::Nearest) return {};
    // The order of the sums decides a tie.
    return isFloat(output_.type) ? Tolerance{.relative = 1e-6} : Tolerance{.absolute = 1};
}

Parameter interpolationParameter() {
    return {.key = "interpolation",
            .label = TR("filters", "Interpolation"),
            .help = TR("filters", "How values between the voxels are found. Labels and masks always take the nearest."),
            .kind = Kind::Choice,
            .initial = "linear",
            .choices = {{"linear", TR("filters", "Linear")},
                        {"nearest", TR("filters", "Nearest")},
                        {"cubic", TR("filters", "Cubic")}}};
}

} // namespace reticle
