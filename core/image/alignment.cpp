#include "core/image/alignment.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/geometry.h"

namespace reticle {
namespace {

/// In voxels. DICOM's few digits and NIfTI's float32 move a far corner by less.
constexpr double rounding = 0.05;

bool pairsByPixel(const FileGrid& a, const FileGrid& b) {
    const bool flat = a.size.z == 1 || b.size.z == 1;
    const bool saysNothing = isPlaceholder(a.calibration) || isPlaceholder(b.calibration);
    const auto differing = saysNothing ? std::nullopt : differingSpacing(a.calibration, b.calibration);
    return !(a.calibration.patient && b.calibration.patient) && a.size.x == b.size.x && a.size.y == b.size.y &&
           (flat || a.size.z == b.size.z) && (!differing || (flat && differing == Axis::Z));
}

/// Whether the coordinates of two files mean the same.
bool shareWorld(const FileGrid& a, const FileGrid& b) {
    const Calibration &one = a.calibration, other = b.calibration.in(one.unit);
    if (a.id == Key{} || b.id == Key{} || (one.hasSpacing() && one.unit != other.unit)) return false;
    for (size_t axis = 0; axis < 3; ++axis)
        if (one.spacing[axis].has_value() != other.spacing[axis].has_value() &&
            std::min(a.size[Axis(axis)], b.size[Axis(axis)]) > 1)
            return false;
    // ITK gives a microscope's image a patient's plain axes. Any others would be a guess at left and right.
    return one.patient.has_value() == other.patient.has_value() || one.directions == other.directions;
}

/// Removes the files' rounding: what stays within it of a whole number, all across the image, becomes that number.
Affine tidied(Affine transform, const Size& size) {
    const auto tidy = [](double& number, double voxels) {
        if (std::abs(number - std::rint(number)) * voxels < rounding) number = std::rint(number) + 0.0;
    };
    const Affine before = transform;
    for (size_t axis = 0; axis < 3; ++axis) {
        for (size_t edge = 0; edge < 3; ++edge)
            tidy(transform.steps[edge][axis], std::max(size.spatial()[edge], 50 / norm(before.steps[edge])));
        // Between grids of different spacings, a small shift is meant.
        const auto isWhole = [axis](const Triple& step) { return step[axis] == std::rint(step[axis]); };
        tidy(transform.first[axis], std::ranges::all_of(transform.steps, isWhole) ? 1 : 1e6);
    }
    return transform;
}

FileGrid ownGrid(const ImageInfo& image) {
    return {image.file.id, image.size, image.calibration};
}

/// Between the voxels of two files that pair by pixel. A single plane that states its depth in a stack keeps it.
Affine pairing(const FileGrid& from, const FileGrid& to) {
    Affine paired;
    if (from.size.z == to.size.z || !from.calibration.spacing[2] || !to.calibration.spacing[2] || !shareWorld(from, to))
        return paired;
    const Affine placed = to.calibration.in(from.calibration.unit).toWorld().inverse() * from.calibration.toWorld();
    if (std::hypot(placed.steps[0][2], placed.steps[1][2]) < 1e-6)
        std::tie(paired.steps[2][2], paired.first[2]) = std::pair(placed.steps[2][2], placed.first[2]);
    return paired;
}

std::optional<Message> doubtAbout(const ImageInfo& first, const ImageInfo& second, const Alignment& alignment) {
    if (alignment.assumed)
        return Message(TR("core",
                          "Two images are of different extents, and their files state no position, so their first "
                          "pixels were put together. Check their spacings."));
    const bool filesPair = pairsByPixel(first.file, second.file);
    const FileGrid a = filesPair ? first.file : ownGrid(first), b = filesPair ? second.file : ownGrid(second);
    const Calibration &one = a.calibration, other = b.calibration.in(one.unit);
    if (a.id == b.id) return std::nullopt;
    if (!pairsByPixel(a, b)) {
        if (a.size.spatial() != b.size.spatial() || isPlaceholder(one) == isPlaceholder(b.calibration) ||
            alignment.isExact())
            return std::nullopt;
        return Message(TR("core",
                          "Two images of one size meet by position, but one has only a default header. If it is meant "
                          "pixel for pixel, turn off “calibrated” in its node."));
    }
    if (isPlaceholder(one) || isPlaceholder(b.calibration) || !one.hasSpacing() || one.unit != other.unit)
        return std::nullopt;
    const auto& [steps, start] = other.toWorld().inverse() * one.toWorld();
    if (std::hypot(start[0], start[1]) < 0.5 && norm(steps[0] - unitAxes[0]) + norm(steps[1] - unitAxes[1]) < 0.1)
        return std::nullopt;
    return Message(TR(
        "core", "Two files of equal size and spacing were paired pixel by pixel, though they state different places."));
}

bool repeatsPlane(const Alignment& alignment, const ImageInfo& first, const ImageInfo& second) {
    if (second.size.z > 1 || !alignment.keepsPlanes()) return false;
    // A slice from a patient's other file has a place of its own, unless it has the very pixels of each plane.
    const auto& [steps, start] = alignment.transform;
    return first.file.id == second.file.id || !first.calibration.patient || !second.calibration.patient ||
           (steps[0] == unitAxes[0] && steps[1] == unitAxes[1] && start[0] == 0 && start[1] == 0 &&
            first.size.x == second.size.x && first.size.y == second.size.y);
}

bool isAssumed(const ImageInfo& first, const ImageInfo& second) {
    const FileGrid &a = first.file, &b = second.file;
    if (a.id == b.id || pairsByPixel(ownGrid(first), ownGrid(second)) || pairsByPixel(a, b)) return false;
    if (a.calibration.isPlaced() || b.calibration.isPlaced()) return false;
    const Triple one = a.calibration.proportions(), other = b.calibration.in(a.calibration.unit).proportions();
    for (size_t axis = 0; axis < (b.size.z > 1 ? 3 : 2); ++axis)
        if (std::abs(a.size.spatial()[axis] * one[axis] - b.size.spatial()[axis] * other[axis]) >
            0.99 * std::max(one[axis], other[axis]))
            return true;
    return false;
}

} // namespace

bool Alignment::isIdentity() const {
    return transform.first == Triple{} && transform.steps[0] == unitAxes[0] && transform.steps[1] == unitAxes[1] &&
           (repeatsPlane || transform.steps[2] == unitAxes[2]);
}

bool Alignment::isExact() const {
    const auto isWhole = [](const Triple& numbers) {
        return std::ranges::all_of(numbers, [](double number) { return number == std::rint(number); });
    };
    const auto isUnit = [&](const Triple& step) { return isWhole(step) && norm(step) == 1; };
    return isWhole(transform.first) && isUnit(transform.steps[0]) && isUnit(transform.steps[1]) &&
           (repeatsPlane || isUnit(transform.steps[2]));
}

std::optional<Affine> transformBetween(const ImageInfo& from, const ImageInfo& to) {
    const bool oneFile = from.file.id == to.file.id;
    const bool filesPair = !oneFile && pairsByPixel(from.file, to.file);
    if (oneFile && from.calibration == to.calibration) return Affine{};
    // As a flat field does that was taken for a cropped or binned image.
    if (!oneFile && !filesPair && pairsByPixel(ownGrid(from), ownGrid(to)))
        return tidied(pairing(ownGrid(from), ownGrid(to)), from.size);
    Affine inWorld = from.calibration.toWorld();
    Calibration target = to.calibration;
    if (filesPair)
        inWorld = to.file.calibration.toWorld() * pairing(from.file, to.file) *
                  from.file.calibration.toWorld().inverse() * inWorld;
    else if (oneFile || shareWorld(from.file, to.file))
        target = target.in(from.calibration.unit);
    else
        return std::nullopt;
    const Affine transform = target.toWorld().inverse() * inWorld;
    if (!std::isfinite(norm(transform({1, 1, 1})))) return std::nullopt;
    return tidied(transform, from.size);
}

Alignment alignmentOf(const ImageInfo& first, const ImageInfo& second) {
    const std::optional<Affine> transform = transformBetween(first, second);
    if (!transform)
        throw UsageError(TR("core",
                            "The images are %1 and %2, and their files do not say how they lie to each other. Give "
                            "both a spacing; or, for equal sizes, turn off “calibrated” in the second file's node."),
                         shapeText(first.size), shapeText(second.size));
    Alignment alignment{*transform, false, isAssumed(first, second)};
    alignment.repeatsPlane = repeatsPlane(alignment, first, second);
    if (alignment.repeatsPlane) {
        alignment.transform.steps[2] = {};
        alignment.transform.first[2] = 0;
    }
    const auto reaches = [](const Affine& onto, const ImageInfo& from, const ImageInfo& to) {
        return !intersection(boundsOn(onto, Box::whole({from.size.x, from.size.y, from.size.z})), to.box()).empty();
    };
    if (!reaches(alignment.transform, first, second) ||
        (!alignment.repeatsPlane && !reaches(transform->inverse(), second, first)))
        throw UsageError(TR("core",
                            "The images lie apart, so they have no voxel in common. Check that they are of the same "
                            "specimen, and that no crop has parted them."));
    alignment.warning = doubtAbout(first, second, alignment);
    return alignment;
}

std::optional<Alignment> tryAlignment(const ImageInfo& first, const ImageInfo& second) try {
    return alignmentOf(first, second);
} catch (const UsageError&) {
    return std::nullopt;
}

bool isPlaneWithoutDepth(const ImageInfo& plane, const ImageInfo& stack) {
    if (plane.size.z > 1 || stack.size.z == 1) return false;
    const Calibration& stated = plane.file.calibration;
    const bool isLocated =
        plane.file.size.z > 1 || (stated.patient && stack.calibration.patient) || stated.origin[2] != 0;
    // A projection is as thick as the planes that went into it.
    const auto inFile = transformBetween(plane, plane.file.image());
    const auto inStack = transformBetween(plane, stack);
    return !isLocated || (inFile && norm(inFile->steps[2]) > 1.5) ||
           (inStack && !plane.calibration.patient && norm(inStack->steps[2]) > 1.5);
}

bool isPlaceholder(const Calibration& calibration) {
    const Affine toWorld = calibration.toWorld();
    return calibration.patient && (toWorld == Affine{} || toWorld == Affine{{{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}});
}

std::optional<Axis> differingSpacing(const Calibration& first, const Calibration& second) {
    const Calibration converted = second.in(first.unit);
    for (size_t axis = 0; axis < 3 && first.unit == converted.unit; ++axis)
        if (const auto a = first.spacing[axis], b = converted.spacing[axis]; a && b && std::abs(*a / *b - 1) > 0.01)
            return Axis(axis);
    return std::nullopt;
}

Triple tieBreak(const Calibration& calibration) {
    Triple shift{};
    for (size_t axis = 0; axis < 3; ++axis)
        shift[axis] = std::copysign(1e-5, dot(calibration.directions[axis], {1, 1.1, 1.21}));
    return shift;
}

} // namespace reticle
