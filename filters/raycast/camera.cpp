#include "filters/raycast/camera.h"

#include <numbers>

namespace reticle {
namespace {

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// A voxel's edges as seen from the front (right, down, away), in units of the shortest.
std::array<Vec3, 3> voxelEdges(const Calibration& calibration) {
    const Triple spacing = calibration.proportions();
    std::array<Vec3, 3> edges{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    if (calibration.orientation) {
        std::array<Vec3, 3> facing;
        // A patient who faces us has the left to our right, inferior down, and posterior away.
        std::ranges::transform(*calibration.orientation, facing.begin(),
                               [](const Triple& lps) { return Vec3{float(lps[0]), float(-lps[2]), float(lps[1])}; });
        if (std::abs(dot(facing[0], cross(facing[1], facing[2]))) > 0.01f) edges = facing;
    }
    for (size_t axis = 0; axis < 3; ++axis)
        edges[axis] = float(spacing[axis] / std::ranges::min(spacing)) * edges[axis];
    return edges;
}

struct Extent {
    double longestSide, radius;
};

Extent extentOf(const ImageInfo& volume) {
    const auto edges = voxelEdges(volume.calibration);
    const Vec3 x = float(volume.size.x) * edges[0], y = float(volume.size.y) * edges[1],
               z = float(volume.size.z) * edges[2];
    float diagonal = 0;
    for (const float i : {-1.f, 1.f})
        for (const float j : {-1.f, 1.f}) diagonal = std::max(diagonal, dot(x + i * y + j * z, x + i * y + j * z));
    return {std::sqrt(std::max({dot(x, x), dot(y, y), dot(z, z)})), std::sqrt(diagonal) / 2};
}

} // namespace

double Camera::fittingDistance(const CameraParameters& parameters, const ImageInfo& volume) {
    const Extent extent = extentOf(volume);
    const double slope =
        std::tan(radians(parameters.fieldOfView) / 2) * std::min(double(parameters.width) / parameters.height, 1.0);
    const bool parallel = parameters.projection == Projection::Orthographic;
    return extent.radius / (parallel ? slope : std::sin(std::atan(slope))) / extent.longestSide;
}

Camera::Camera(const CameraParameters& parameters, const ImageInfo& volume)
    : size{float(volume.size.x), float(volume.size.y), float(volume.size.z)},
      middleX(float(parameters.width / 2.0 + parameters.panX * parameters.zoom * parameters.height)),
      middleY(float(parameters.height * (0.5 + parameters.panY * parameters.zoom))),
      step(float(parameters.step)),
      orthographic(parameters.projection == Projection::Orthographic) {
    const auto edges = voxelEdges(volume.calibration);
    const auto toVoxels = [&](Vec3 v) {
        const Vec3 x = cross(edges[1], edges[2]), y = cross(edges[2], edges[0]), z = cross(edges[0], edges[1]);
        return (1 / dot(edges[0], x)) * Vec3{dot(v, x), dot(v, y), dot(v, z)};
    };
    // The camera goes round to the right, and then up.
    const double azimuth = radians(parameters.azimuth), elevation = radians(parameters.elevation);
    const Vec3 level{float(-std::sin(azimuth)), 0, float(std::cos(azimuth))}, across{level.z, 0, -level.x};
    const Vec3 ahead = float(std::cos(elevation)) * level + Vec3{0, float(std::sin(elevation)), 0};
    right = toVoxels(across);
    down = toVoxels(cross(ahead, across));
    forward = toVoxels(ahead);

    const double distance =
        parameters.distance.value_or(fittingDistance(parameters, volume)) * extentOf(volume).longestSide;
    const double slope = 2 * std::tan(radians(parameters.fieldOfView) / 2) / parameters.height / parameters.zoom;
    pixelSize = float(orthographic ? slope * distance : slope);
    position = 0.5f * size + float(orthographic ? 0 : -distance) * forward;
}

} // namespace reticle
