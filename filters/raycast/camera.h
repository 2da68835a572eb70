#pragma once

#include "filters/raycast/vec3.h"

/// Rays run in two spaces. In voxels, i reaches from i to i + 1. The view is the volume in its true proportions, with
/// its centre at 0, x to the right, y down and z away, in units of a voxel's shortest side.
namespace reticle {

/// The part of a line that lies in what is drawn of the volume.
struct Ray {
    Vec3 start, direction; ///< In voxels.
    Vec3 origin, heading;  ///< The same in the view.
    float length = 0;
    Vec3 face; ///< The inward normal, in the view, of the cut that it enters through; 0 if it starts inside.

    RETICLE_SHARED Vec3 at(float distance) const { return start + distance * direction; }
};

/// The rendered part of the volume, in voxels: a clip box, cut by a clip plane.
struct ClipRegion {
    Vec3 from, to;
    Vec3 normal;
    float offset = 1; ///< What is kept has dot(normal, place) ≤ offset.
};

struct Camera {
    RETICLE_SHARED Vec3 toVoxels(Vec3 direction) const {
        return direction.x * right + direction.y * down + direction.z * forward;
    }
    /// Converts a gradient per voxel to one per unit of the view.
    RETICLE_SHARED Vec3 slopeInView(Vec3 slope) const {
        return {dot(slope, right), dot(slope, down), dot(slope, forward)};
    }

    RETICLE_SHARED Ray rayFrom(Vec3 origin, Vec3 heading, float earliest = 0) const {
        const Vec3 from = centre + toVoxels(origin), direction = toVoxels(heading);
        float enter = earliest, leave = 1e30f;
        Vec3 face;
        const auto keepBetween = [&](Vec3 normal, float place, float along, float low, float high) {
            const float inverse = 1 / (std::fabs(along) < 1e-20f ? 1e-20f : along);
            const float a = (low - place) * inverse, b = (high - place) * inverse;
            if (std::min(a, b) > enter) face = (along < 0 ? -1.f : 1.f) * normal;
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        };
        keepBetween({1, 0, 0}, from.x, direction.x, region.from.x, region.to.x);
        keepBetween({0, 1, 0}, from.y, direction.y, region.from.y, region.to.y);
        keepBetween({0, 0, 1}, from.z, direction.z, region.from.z, region.to.z);
        keepBetween(region.normal, dot(region.normal, from), dot(region.normal, direction), -1e15f, region.offset);
        if (enter >= leave) return {};
        return {from + enter * direction,     direction, origin + enter * heading, heading, leave - enter,
                normalised(slopeInView(face))};
    }

    /// From a place in the picture, through a place on a lens of radius 1.
    RETICLE_SHARED Ray rayThrough(float x, float y, float lensX = 0, float lensY = 0) const {
        const Vec3 aside{(x - middleX) * pixelSize, (y - middleY) * pixelSize, 0};
        const Vec3 lens = aperture * Vec3{lensX, lensY, 0}, ahead = Vec3{0, 0, 1} - lens;
        if (orthographic) return rayFrom(aside + Vec3{0, 0, focus}, normalised(ahead), -1e30f);
        return rayFrom(Vec3{0, 0, -distance} + (distance + focus) * lens, normalised(ahead + aside));
    }

    Vec3 centre, right, down, forward; ///< The view's origin and axes, in voxels.
    ClipRegion region;
    /// The distance in voxels over which gradients are taken. Planes closer than pixels would add only noise.
    Vec3 slopeReach{1, 1, 1};
    float middleX = 0, middleY = 0; ///< The place in the picture that looks straight ahead.
    float pixelSize = 1, distance = 1;
    float radius = 1;   ///< Of the sphere round the volume.
    float aperture = 0; ///< The lens's radius, for each unit of the distance to the plane in focus.
    float focus = 0;    ///< That plane's z.
    bool orthographic = false;
};

} // namespace reticle
