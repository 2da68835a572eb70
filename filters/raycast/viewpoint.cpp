#include "filters/raycast/viewpoint.h"

#include <numbers>

#include "core/image/geometry.h"

namespace reticle {
namespace {

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// The directions of x, y and z as seen from the front.
std::array<Triple, 3> frontDirections(const Calibration& calibration) {
    const Orientation& directions = calibration.directions;
    Orientation facing = directionsOf(calibration.turn);
    // Outside a patient, the volume faces us as it is stored, and only its shear counts.
    for (size_t axis = 0; axis < 3; ++axis)
        if (const Triple& way = directions[axis]; calibration.patient)
            // A patient who faces us has the left to our right, inferior down, and posterior away.
            facing[axis] = {way[0], -way[2], way[1]};
        else if (calibration.isSheared())
            facing[axis] = Affine{directionsOf(calibration.turn)}(inTermsOf(orthonormal(directions), way));
    // A group of samples would outrun its cell in a volume that is sheared by more than 63°.
    return std::abs(dot(facing[0], cross(facing[1], facing[2]))) > 0.45 ? facing : orthonormal(facing);
}

} // namespace

std::array<Triple, 3> axesAfterTurning(double azimuth, double elevation) {
    const Triple level{-std::sin(radians(azimuth)), 0, std::cos(radians(azimuth))}, right{level[2], 0, -level[0]};
    const Triple forward = std::cos(radians(elevation)) * level + Triple{0, std::sin(radians(elevation)), 0};
    return {right, cross(forward, right), forward};
}

Viewpoint::Viewpoint(const ViewParameters& parameters, const ImageInfo& volume, const Size& block)
    : parameters_(parameters),
      size_(volume.size.spatial()),
      axes_(axesAfterTurning(parameters.azimuth, parameters.elevation)) {
    Triple spacing = volume.calibration.proportions();
    for (size_t axis = 0; axis < 3; ++axis) {
        spacing[axis] *= block.spatial()[axis];
        size_[axis] /= block.spatial()[axis];
    }
    for (size_t axis = 0; axis < 3; ++axis) {
        const double length = spacing[axis] / std::ranges::min(spacing);
        voxel_[axis] = length * turned(frontDirections(volume.calibration)[axis]);
        longestSide_ = std::max(longestSide_, length * size_[axis]);
    }
    for (const double x : {0, 1})
        for (const double y : {0, 1}) radius_ = std::max(radius_, norm(placeAt({x, y, 0})));
    distance_ = parameters.distance.value_or(fittingDistance()) * longestSide_;
}

Camera Viewpoint::camera() const {
    const auto corner = [&](bool upper) {
        return toVec3({side(0, upper) * size_[0], side(1, upper) * size_[1], side(2, upper) * size_[2]});
    };
    ClipRegion region{corner(false), corner(true)};
    if (parameters_.clipPlane) {
        const Triple inView = clipNormal(parameters_.clipAzimuth, parameters_.clipElevation);
        const Triple normal{dot(inView, voxel_[0]), dot(inView, voxel_[1]), dot(inView, voxel_[2])};
        region.normal = toVec3(normal);
        region.offset = float(parameters_.clipOffset * radius_ + dot(normal, 0.5 * size_));
    }
    const auto reachAlong = [&](size_t axis) {
        return std::clamp(std::min(norm(voxel_[(axis + 1) % 3]), norm(voxel_[(axis + 2) % 3])) / norm(voxel_[axis]),
                          1.0, 4.0);
    };
    return {.centre = toVec3(0.5 * size_),
            .right = toVec3(toVoxels(unitAxes[0])),
            .down = toVec3(toVoxels(unitAxes[1])),
            .forward = toVec3(toVoxels(unitAxes[2])),
            .region = region,
            .slopeReach = toVec3({reachAlong(0), reachAlong(1), reachAlong(2)}),
            .middleX = float(middle().x),
            .middleY = float(middle().y),
            .pixelSize = float(1 / pixelsPerUnit() / (isOrthographic() ? 1 : distance_)),
            .distance = float(distance_),
            .radius = float(radius_),
            .aperture = float(parameters_.aperture),
            .focus = float(std::max(parameters_.focus * radius_, isOrthographic() ? -radius_ : -0.99 * distance_)),
            .orthographic = isOrthographic()};
}

double Viewpoint::fittingDistance() const {
    const double slope =
        std::tan(radians(parameters_.fieldOfView) / 2) * std::min(double(parameters_.width) / parameters_.height, 1.0);
    return radius_ / (isOrthographic() ? slope : std::sin(std::atan(slope))) / longestSide_;
}

double Viewpoint::pixelsPerUnit() const {
    return parameters_.height * parameters_.zoom / (2 * std::tan(radians(parameters_.fieldOfView) / 2) * distance_);
}

Triple Viewpoint::placeAt(const Triple& shares) const {
    Triple place{};
    for (size_t axis = 0; axis < 3; ++axis) place = place + (shares[axis] - 0.5) * size_[axis] * voxel_[axis];
    return place;
}

double Viewpoint::side(size_t axis, bool upper) const {
    return parameters_.clipBox ? (upper ? parameters_.clipTo : parameters_.clipFrom)[axis] : double(upper);
}

bool Viewpoint::showsSide(size_t axis, bool upper) const {
    if (isOrthographic()) return toVoxels(unitAxes[2])[axis] * (upper ? -1 : 1) > -1e-9;
    const double eye = 0.5 + toVoxels({0, 0, -distance_})[axis] / size_[axis];
    return upper ? eye > side(axis, true) : eye < side(axis, false);
}

std::vector<Viewpoint::Edge> Viewpoint::edges() const {
    std::vector<Edge> all;
    for (size_t along = 0; along < 3; ++along)
        for (const bool first : {false, true})
            for (const bool second : {false, true}) {
                const size_t a = (along + 1) % 3, b = (along + 2) % 3;
                const auto end = [&](bool upper) {
                    Triple shares{};
                    shares[along] = side(along, upper);
                    shares[a] = side(a, first);
                    shares[b] = side(b, second);
                    return placeAt(shares);
                };
                all.push_back({end(false),
                               end(true),
                               {2 * a + size_t(first), 2 * b + size_t(second)},
                               !showsSide(a, first) && !showsSide(b, second)});
            }
    return all;
}

std::optional<Point> Viewpoint::project(const Triple& place) const {
    const double depth = isOrthographic() ? 1 : 1 + place[2] / distance_;
    if (depth < 0.005) return std::nullopt;
    return Point{middle().x + place[0] * pixelsPerUnit() / depth, middle().y + place[1] * pixelsPerUnit() / depth};
}

std::optional<std::array<Point, 2>> Viewpoint::project(Triple from, Triple to) const {
    const double nearest = isOrthographic() ? -INFINITY : -0.99 * distance_;
    if (from[2] > to[2]) std::swap(from, to);
    if (to[2] <= nearest) return std::nullopt;
    if (from[2] < nearest) from = from + (nearest - from[2]) / (to[2] - from[2]) * (to - from);
    return std::array{project(from).value(), project(to).value()};
}

Triple Viewpoint::toVoxels(const Triple& direction) const {
    return inTermsOf(voxel_, direction);
}

Point Viewpoint::middle() const {
    const auto& p = parameters_;
    return {p.width / 2.0 + p.panX * p.zoom * p.height, p.height * (0.5 + p.panY * p.zoom)};
}

} // namespace reticle
