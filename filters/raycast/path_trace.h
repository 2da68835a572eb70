#pragma once

#include "filters/raycast/medium.h"
#include "filters/raycast/random.h"

/// Volumetric path tracing. A slot's colour is its albedo, and no event makes or loses light in any other way.
namespace reticle {

/// Calls `meet(distance, majorant)` at places along a ray that come as often as the majorant says, until it returns
/// true.
template <class Meet>
RETICLE_SHARED void track(const RaycastTask& task, const Ray& ray, Random& random, const Meet& meet) {
    if (ray.length <= 0) return;
    CellWalk cells(task.clearance, ray.start, ray.direction);
    const float stretch = cells.longestStretch();
    float depth = random.exponential();
    for (float distance = 0; distance < ray.length;) {
        cells.moveTo(distance + stretch / 2);
        if (const int clear = cells.read<std::uint8_t>(task.clearance); clear > 0) {
            distance += stretch + cells.leap(clear);
            continue;
        }
        const auto majorant = cells.read<float>(task.majorants);
        if (const float crossed = majorant * std::min(stretch, ray.length - distance); depth >= crossed) {
            depth -= crossed;
            distance += stretch;
            continue;
        }
        distance += fast::divide(depth, majorant);
        if (meet(distance, majorant)) return;
        depth = random.exponential();
    }
}

/// By ratio tracking (Novák and others 2014).
template <class Medium>
RETICLE_SHARED float transmittance(const Medium& medium, const Ray& ray, Random& random) {
    constexpr float faint = 0.1f;
    float share = 1;
    track(medium.task, ray, random, [&](float distance, float majorant) {
        float extinction = 0;
        for (int index = 0; index < medium.slots(); ++index) extinction += medium.opacityAt(index, ray.at(distance));
        share *= std::max(1 - fast::divide(extinction, majorant), 0.f);
        if (share < faint) share = random.uniform() * faint < share ? faint : 0;
        return share == 0;
    });
    return share;
}

struct Collision {
    float distance = -1; ///< Below 0 if the ray gets through.
    int slot = 0;
    Vec3 albedo;
};

/// By delta tracking (Woodcock and others 1965).
template <class Medium>
RETICLE_SHARED Collision collide(const Medium& medium, const Ray& ray, Random& random) {
    Collision collision;
    track(medium.task, ray, random, [&](float distance, float majorant) {
        const Mixture mixture(medium, ray.at(distance));
        float chosen = random.uniform() * majorant;
        if (chosen >= mixture.total) return false;
        collision = {distance, 0, mixture.meanColour()};
        for (int index = 0; index < Medium::most; ++index) {
            if (chosen >= 0 && mixture.entries[index].opacity > 0) collision.slot = index;
            chosen -= mixture.entries[index].opacity;
        }
        return true;
    });
    return collision;
}

/// How a collision scatters: as a glossy surface where the values are steep, and else evenly, as haze does
/// (after Kroes and others 2012). Each lobe is its own probability density, so sampling it needs no weight.
class Scatterer {
public:
    RETICLE_SHARED Scatterer(const Lighting& lighting, Vec3 heading, Vec3 slope, Vec3 albedo, Random& random)
        : albedo_(albedo), shininess_(lighting.shininess) {
        constexpr float halfSurfaceSlope = 0.012f;
        const float steepness = dot(slope, slope);
        if (random.uniform() * (steepness + halfSurfaceSlope * halfSurfaceSlope) >= steepness) return;
        isSurface_ = true;
        normal_ = (dot(slope, heading) > 0 ? -1.f : 1.f) * normalised(slope);
        const float facing = -dot(normal_, heading), grazing = (1 - facing) * (1 - facing);
        mirrored_ = heading + 2 * facing * normal_;
        // Schlick's rise of the gloss towards grazing angles.
        gloss_ = std::min(lighting.specular * (0.3f + 2 * grazing * grazing * (1 - facing)), 1.f);
    }

    /// A surface is some voxels thick, and would shade itself if the light left from within it.
    RETICLE_SHARED Vec3 lift() const { return 0.8f * normal_; }

    /// What it sends back of light from a direction, for each unit of solid angle.
    RETICLE_SHARED Vec3 response(Vec3 direction) const {
        constexpr float perPi = std::numbers::inv_pi_v<float>;
        if (!isSurface_) return (perPi / 4) * albedo_;
        const float lobe =
            (shininess_ + 1) * (perPi / 2) * fast::pow(std::min(dot(direction, mirrored_), 1.f), shininess_);
        return ((1 - gloss_) * perPi * std::max(dot(direction, normal_), 0.f)) * albedo_ + grey(gloss_ * lobe);
    }

    /// Returns the new direction, and takes what is absorbed from `throughput`.
    RETICLE_SHARED Vec3 scatter(Vec3& throughput, Random& random) const {
        const bool glossy = random.uniform() < gloss_;
        if (!glossy) throughput = throughput * albedo_;
        const float chance = random.uniform();
        if (!isSurface_) return random.onCone(1 - 2 * chance);
        const Vec3 local = random.onCone(fast::pow(chance, glossy ? 1 / (shininess_ + 1) : 0.5f));
        return normalised(about(glossy ? mirrored_ : normal_, local));
    }

private:
    Vec3 albedo_, normal_, mirrored_;
    float shininess_, gloss_ = 0;
    bool isSurface_ = false;
};

/// From a disc that faces the volume's centre, at three times its radius. At a strength of 1 it gives a white
/// surface there a radiance of 1.
template <class Medium>
RETICLE_SHARED Vec3 directLight(const Medium& medium, const Scatterer& scatterer, Vec3 place, Random& random) {
    constexpr float away = 3;
    const Lighting& lighting = medium.task.lighting;
    const Camera& camera = medium.task.camera;
    const Vec3 onDisc = about(lighting.towards, lighting.size * random.inDisc() + Vec3{0, 0, away});
    const Vec3 path = onDisc - (1 / camera.radius) * place, direction = normalised(path);
    const float irradiance = std::numbers::pi_v<float> * lighting.strength * away * away *
                             fast::divide(dot(direction, lighting.towards), dot(path, path));
    const Vec3 unshaded = irradiance * scatterer.response(direction);
    return largestPart(unshaded) > 0 ? transmittance(medium, camera.rayFrom(place, direction), random) * unshaded
                                     : Vec3{};
}

template <class Medium>
RETICLE_SHARED Light tracePath(const Medium& medium, Ray ray, Random& random) {
    const Lighting& lighting = medium.task.lighting;
    Vec3 radiance, throughput = grey(1), heading = ray.heading;
    for (int bounce = 0;; ++bounce) {
        const Collision collision = collide(medium, ray, random);
        if (collision.distance < 0) {
            if (bounce == 0) return {};
            const float below = (1 + heading.y) / 2;
            return {radiance + (lighting.sky + below * (lighting.ground - lighting.sky)) * throughput, 0};
        }
        if (bounce == lighting.bounces) return {radiance, 0};

        // A cut is a flat surface, whatever the values under it.
        const bool inCut =
            bounce == 0 && dot(ray.face, ray.face) > 0 && collision.distance * std::fabs(dot(ray.face, heading)) < 1.5f;
        const Vec3 slope = inCut ? ray.face : medium.slopeAt(collision.slot, ray.at(collision.distance));
        const Scatterer scatterer(lighting, heading, slope, collision.albedo, random);
        const Vec3 place = ray.origin + (inCut ? 0 : collision.distance) * heading + scatterer.lift();
        if (bounce == 0) radiance = lighting.glow * collision.albedo;
        radiance = radiance + throughput * directLight(medium, scatterer, place, random);
        heading = scatterer.scatter(throughput, random);
        ray = medium.task.camera.rayFrom(place, heading);

        // Russian roulette: faint paths end early, and the others make up for them.
        if (const float chance = 3 * largestPart(throughput); chance < 1) {
            if (random.uniform() >= chance) return {radiance, 0};
            throughput = (1 / chance) * throughput;
        }
    }
}

} // namespace reticle
