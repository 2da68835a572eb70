#pragma once

#include "core/image_info.h"
#include "filters/common/fast_math.h"

namespace reticle {

struct Vec3 {
    float x = 0, y = 0, z = 0;
};

RETICLE_SHARED Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
RETICLE_SHARED Vec3 operator*(float s, Vec3 a) {
    return {s * a.x, s * a.y, s * a.z};
}
RETICLE_SHARED float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// The samples of a pixel lie at start + i · delta, for i below count. Voxel i reaches from i to i + 1.
struct Ray {
    Vec3 start, delta;
    int count = 0;

    RETICLE_SHARED Vec3 at(float i) const { return start + i * delta; }
};

enum class Projection { Perspective, Orthographic };

struct CameraParameters {
    int width, height;
    double azimuth, elevation, zoom, panX, panY;
    Projection projection;
    std::optional<double> distance;
    double fieldOfView, step;
};

/// Everything is in voxel coordinates; the three directions are at right angles, and as long as the shortest side
/// of a voxel, in the true proportions.
struct Camera {
    Camera() = default;
    Camera(const CameraParameters& parameters, const ImageInfo& volume);

    /// The distance, in longest sides of the volume, at which all of it is in view from any side.
    static double fittingDistance(const CameraParameters& parameters, const ImageInfo& volume);

    RETICLE_SHARED Ray rayThrough(int x, int y) const {
        const float u = (float(x) + 0.5f - middleX) * pixelSize, v = (float(y) + 0.5f - middleY) * pixelSize;
        const Vec3 aside = u * right + v * down;
        const Vec3 from = orthographic ? position + aside : position;
        const Vec3 direction = orthographic ? forward : (1 / std::sqrt(1 + u * u + v * v)) * (forward + aside);
        float enter = orthographic ? -1e30f : 0, leave = 1e30f;
        const auto clip = [&](float origin, float along, float length) {
            const float inverse = 1 / (std::fabs(along) < 1e-20f ? 1e-20f : along);
            const float near = -origin * inverse, far = (length - origin) * inverse;
            enter = std::max(enter, std::min(near, far));
            leave = std::min(leave, std::max(near, far));
        };
        clip(from.x, direction.x, size.x);
        clip(from.y, direction.y, size.y);
        clip(from.z, direction.z, size.z);
        if (enter >= leave) return {};
        return {from + enter * direction, step * direction, int(std::ceil((leave - enter) / step))};
    }

    Vec3 size, position, right, down, forward;
    float middleX = 0, middleY = 0; ///< The pixel that looks straight ahead.
    float pixelSize = 1, step = 1;
    bool orthographic = false;
};

} // namespace reticle
