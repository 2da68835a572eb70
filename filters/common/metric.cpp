#include "filters/common/metric.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/geometry.h"
#include "core/operation/regrid.h"

namespace reticle {

Parameter dimsParameter() {
    return {.key = "dims",
            .label = TR("filters", "Dimensions"),
            .help = TR("filters",
                       "Whether a stack is one volume or each plane stands alone. By default it is a volume, unless "
                       "its labels were found in 2D."),
            .kind = Kind::Choice,
            .initial = Auto{},
            .choices = {{"2", TR("filters", "2D: each plane")}, {"3", TR("filters", "3D: the volume")}},
            .role = Role::ForStacks};
}

Metric::Metric(const ImageInfo& image, std::optional<Dims> dims)
    : isVolume(image.size.z > 1 && (dims ? dims == Dims::Three : !image.planar)) {
    const Calibration& calibration = image.calibration;
    const auto& [x, y, z] = calibration.spacing;
    if (x && y && (z || !isVolume)) {
        step = {*x, *y, z.value_or(1)};
        // A spacing with no unit is still no count of pixels.
        if (!calibration.unit.empty() || step != Triple{1, 1, 1})
            unit = calibration.unit.empty() ? "unknown" : calibration.unit;
    } else if (x || y) {
        warning = Message(TR("filters",
                             "The image states no spacing along %1, so lengths and sizes are in pixels. "
                             "Correct its spacing."),
                          !x   ? "x"
                          : !y ? "y"
                               : "z");
    }
    const Orientation &directions = calibration.directions, axes = orthonormal(directions);
    sheared =
        unit != "pixel" && calibration.isSheared() && (isVolume || std::abs(dot(directions[0], directions[1])) > 2e-3);
    for (size_t axis = 0; axis < 3; ++axis)
        edges[axis] = step[axis] * (sheared ? inTermsOf(axes, directions[axis]) : unitAxes[axis]);
}

double Metric::lengthOf(const Length& length, const Calibration& calibration, std::string_view key) const {
    if (isVolume) length.pixels(calibration, Axis::Z, key);
    return length.pixels(calibration, Axis::X, key) * step[0];
}

Expression Metric::withDims(Expression expression) const {
    expression.automatic["dims"] = std::string(isVolume ? "3" : "2");
    expression.image.planar = !isVolume && expression.image.content == Content::Labels;
    return expression;
}

double Metric::sizeOf(Index pixels) const {
    return double(pixels) * edges[0][0] * edges[1][1] * (isVolume ? edges[2][2] : 1);
}

Expression withRightAngles(const Expression& input, const Metric& metric, bool fills, const MetricFilter& filter) {
    if (!metric.sheared) return filter(input, metric);
    const auto [toImage, size] = withoutShear(input.image);
    const Expression upright =
        regridded(input, {.grid = toImage, .interpolation = Interpolation::Nearest, .fills = fills}, size.spatial());
    const Expression result = filter(upright, Metric(upright.image, metric.isVolume ? Dims::Three : Dims::Two));
    Expression back = regridded(result, {.grid = toImage.inverse(), .interpolation = Interpolation::Nearest},
                                input.image.size.spatial());
    back.image.calibration = input.image.calibration;
    return back;
}

void requireSameSize(const Size& first, const Size& second, std::initializer_list<Axis> repeats) {
    for (const Axis axis : allAxes)
        if (first[axis] != second[axis] && (second[axis] > 1 || std::ranges::count(repeats, axis) == 0))
            throw UsageError(TR("filters", "Its inputs are %1 and %2. Wire it to images of the same size."),
                             shapeText(first), shapeText(second));
}

Box standingFor(Box box, const Size& size) {
    for (const Axis axis : {Axis::Z, Axis::C, Axis::T})
        if (size[axis] == 1) box[axis] = {0, 1};
    return box;
}

std::vector<Box> slabsOf(const Box& volume, Index mostPixels) {
    const Index rows = std::max<Index>(mostPixels / volume.x.size(), 1);
    std::vector<Box> slabs = cellsOver(volume, {volume.x.end, rows, std::max<Index>(rows / volume.y.size(), 1)});
    for (Box& slab : slabs) slab = intersection(slab, volume);
    return slabs;
}

} // namespace reticle
