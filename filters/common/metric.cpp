#include "filters/common/metric.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/text.h"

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

void requireSameSpacing(const Calibration& first, const Calibration& second) {
    const Calibration converted = second.in(first.unit);
    for (size_t axis = 0; axis < 3 && first.unit == converted.unit; ++axis) {
        const auto a = first.spacing[axis], b = converted.spacing[axis];
        if (a && b && std::abs(*a / *b - 1) > 0.01)
            throw UsageError(TR("filters",
                                "Its inputs have spacings of %1 and %2 along %3. Resample one, or turn off "
                                "a second file's calibration."),
                             *a, *b, std::string(1, axisLetters[axis]));
    }
    for (size_t axis = 0; axis < 3 && first.orientation && second.orientation; ++axis)
        if (dot((*first.orientation)[axis], (*second.orientation)[axis]) < 0.999)
            throw UsageError(TR("filters",
                                "Its inputs lie differently in the patient. Reslice one, or turn off a "
                                "second file's calibration."));
}

void requireSameGrid(const ImageInfo& first, const ImageInfo& second, std::initializer_list<Axis> repeats) {
    for (const Axis axis : allAxes)
        if (first.size[axis] != second.size[axis] && (second.size[axis] > 1 || std::ranges::count(repeats, axis) == 0))
            throw UsageError(TR("filters", "Its inputs are %1 and %2. Wire it to images of the same size."),
                             shapeText(first.size), shapeText(second.size));
    Calibration other = second.calibration;
    if (second.size.z == 1) other.spacing[2].reset();
    requireSameSpacing(first.calibration, other);
}

std::optional<Message> offsetBetween(const ImageInfo& first, const ImageInfo& second) {
    const Calibration &a = first.calibration, b = second.calibration.in(a.unit);
    if (a.unit != b.unit || a.orientation.has_value() != b.orientation.has_value()) return std::nullopt;
    const Triple apart = b.origin - a.origin;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double pixels =
            (a.orientation ? dot((*a.orientation)[axis], apart) : apart[axis]) / a.proportions()[axis];
        if (second.size[Axis(axis)] > 1 && std::abs(pixels) > 0.75)
            return Message(
                TR("filters",
                   "Two inputs begin %1 pixels apart along %2. Their pixels are paired by index, not by place."),
                std::round(std::abs(pixels)), std::string(1, axisLetters[axis]));
    }
    return std::nullopt;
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
