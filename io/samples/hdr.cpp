#include "io/common/decoded.h"
#include "io/samples/maths.h"

namespace reticle::io {
namespace {

// A small ray tracer. y is up, the floor lies at y = 0, and the camera looks along z.
constexpr Size size{1280, 720, 1, 3};
constexpr float far = 1e6F;
using Colour = Vector;

struct Sphere {
    Vector centre;
    float radius;
    Colour paint, mirror; ///< What it scatters, and what it reflects head on.
};

const std::array<Sphere, 6> spheres{{
    {{-0.9F, 1, 6.6F}, 1, {0.01F, 0.01F, 0.01F}, {0.85F, 0.85F, 0.88F}},
    {{1.15F, 0.55F, 5.1F}, 0.55F, {0.75F, 0.04F, 0.03F}, {0.05F, 0.05F, 0.05F}},
    {{-2.3F, 0.45F, 4.9F}, 0.45F, {0.02F, 0.01F, 0.005F}, {0.95F, 0.65F, 0.22F}},
    {{3.3F, 0.75F, 7.6F}, 0.75F, {0.02F, 0.3F, 0.42F}, {0.06F, 0.06F, 0.06F}},
    {{-0.1F, 0.24F, 4}, 0.24F, {0.85F, 0.82F, 0.75F}, {0.04F, 0.04F, 0.04F}},
    {{-4.9F, 0.7F, 10.5F}, 0.7F, {0.01F, 0.01F, 0.012F}, {0.05F, 0.05F, 0.05F}},
}};

const Vector toSun = Vector(0.2F, 0.105F, 1).normalized();
const Colour sunlight(16, 7.5F, 2.6F);

Colour blend(const Colour& from, const Colour& to, float share) {
    return from + (to - from) * share;
}

/// The sky without sun and clouds.
Colour air(const Vector& direction) {
    const float height = std::max(direction.y, 0.0F), sunward = 0.5F + 0.5F * direction.dot(toSun);
    const Colour horizon = blend({0.5F, 0.3F, 0.38F}, {2.6F, 0.85F, 0.2F}, sunward * sunward * sunward * sunward);
    const Colour above = blend({0.42F, 0.3F, 0.5F}, {0.05F, 0.12F, 0.36F}, ramp(0.05F, 0.55F, height));
    return blend(horizon, above, 1 - 1 / (1 + 9 * height + 70 * height * height));
}

class Scene {
public:
    Colour trace(const Vector& origin, const Vector& direction, int bounces) const {
        float nearest = direction.y < 0 ? std::min(far, -origin.y / direction.y) : far;
        const Sphere* hit = nullptr;
        for (const Sphere& sphere : spheres) {
            const Vector offset = sphere.centre - origin;
            const float along = offset.dot(direction);
            const float halfChord2 = sphere.radius * sphere.radius - offset.length2() + along * along;
            if (along <= 0 || halfChord2 <= 0) continue;
            if (const float distance = along - std::sqrt(halfChord2); distance > 0 && distance < nearest) {
                nearest = distance;
                hit = &sphere;
            }
        }
        if (nearest == far) return sky(direction);

        const Vector point = origin + direction * nearest;
        const Vector normal = hit ? (point - hit->centre) / hit->radius : Vector(0, 1, 0);
        const float facing = -normal.dot(direction), grazing = (1 - facing) * (1 - facing);
        const Colour mirror =
            blend(hit ? hit->mirror : Colour(0.02F), Colour(hit ? 1 : 0.35F), grazing * grazing * (1 - facing));
        Colour colour = (hit ? hit->paint : floorPaint(point, nearest)) * lightAt(point, normal, hit);
        if (bounces > 0)
            colour += mirror * trace(point + normal * 1e-3F, direction + normal * (2 * facing), bounces - 1);
        return hit ? colour : blend(colour, air(direction) * 0.4F, nearest / (nearest + 150) * ramp(8, 40, nearest));
    }

private:
    Colour sky(const Vector& direction) const {
        const float fromSun2 = (direction - toSun).length2(), glow = 1 / (1 + 900 * fromSun2);
        Colour colour = air(direction) + sunlight * (1.1F * glow);

        const Vector cloud(direction.x / (direction.y + 0.12F) * 1.1F, direction.z / (direction.y + 0.12F) * 2.2F, 3);
        const float density = blotches_(cloud) + 0.5F * blotches_(cloud * 2.3F) + 0.25F * blotches_(cloud * 5.1F) +
                              0.12F * blotches_(cloud * 11.3F);
        const Colour lit = Colour(0.8F, 0.36F, 0.3F) + sunlight * (0.25F / (1 + 25 * fromSun2));
        colour = blend(colour, blend(lit, lit * Colour(0.25F, 0.35F, 0.5F), ramp(0.35F, 1.1F, density)),
                       0.85F * ramp(0, 0.6F, density) * ramp(0.04F, 0.2F, direction.y));
        colour += sunlight * (400 * ramp(3.3e-4F, 2.6e-4F, fromSun2));

        if (direction.y > 0.07F) return colour;
        const Vector bearing(direction.x * 5, direction.z * 5, 9);
        const float ridge = 0.028F + 0.022F * blotches_(bearing) + 0.008F * blotches_(bearing * 3.1F) +
                            0.003F * blotches_(bearing * 9.0F);
        const Colour hills = air(direction) * Colour(0.09F, 0.14F, 0.4F) * (1.6F - 18 * direction.y);
        return blend(hills, colour, ramp(-6e-4F, 6e-4F, direction.y - ridge));
    }

    /// Tiles that fade into their mean before they are too small to draw.
    Colour floorPaint(const Vector& point, float distance) const {
        const float wave = std::sin(2.2F * (point.x + point.z)) * std::sin(2.2F * (point.z - point.x));
        const float blur = 0.004F + 0.0022F * distance * distance;
        const float share = mix(ramp(-blur, blur, wave), 0.5F, ramp(12, 35, distance));
        return blend({0.05F, 0.055F, 0.07F}, {0.42F, 0.4F, 0.38F}, share) * (1 + 0.12F * blotches_(point * 7.0F));
    }

    static Colour lightAt(const Vector& point, const Vector& normal, const Sphere* own) {
        float sunShare = std::max(0.0F, normal.dot(toSun)), skyShare = 0.55F + 0.45F * normal.y;
        for (const Sphere& sphere : spheres) {
            if (&sphere == own) continue;
            const Vector offset = sphere.centre - point;
            const float distance2 = offset.length2(), along = offset.dot(toSun);
            const float hidden =
                std::max(0.0F, normal.dot(offset)) * sphere.radius * sphere.radius / (distance2 * std::sqrt(distance2));
            skyShare *= std::max(0.0F, 1 - hidden) * std::max(0.0F, 1 - hidden);
            if (along > 0)
                sunShare *= ramp(-0.018F, 0.018F,
                                 (std::sqrt(std::max(0.0F, distance2 - along * along)) - sphere.radius) / along);
        }
        return sunlight * (0.55F * sunShare) + Colour(0.26F, 0.26F, 0.42F) * (skyShare + 0.004F);
    }

    Blotches blotches_{5};
};

ReaderPointer generate(const OpenRequest&, Progress& progress) {
    Header header{pictureInfo(size.x, size.y, size.c, SampleType::Float32), "Sample"};
    const Scene scene;
    const auto through = [&](float x, float y) {
        constexpr float focalLength = 1050, horizon = 290;
        return scene.trace({0, 1.15F, 0}, Vector(x - size.x / 2.0F, horizon - y, focalLength).normalized(), 3);
    };
    const auto differ = [](const Colour& a, const Colour& b) { return (a - b).length2() > 0.01F * (a + b).length2(); };

    constexpr float grain = 0.05F;
    Random random(5);
    // One ray through each corner of a pixel, and four more where an edge crosses it.
    const Tile pixels = hostTile(header.image.box(), header.image.type);
    std::vector<Colour> upper(size.x + 1), lower(size.x + 1), row(size.x);
    for (Index y = -1; y < size.y; ++y) {
        progress.report(double(y + 1) / (size.y + 1));
        std::swap(upper, lower);
        for (Index x = 0; x <= size.x; ++x) lower[x] = through(x, y + 1);
        if (y < 0) continue;
        for (Index x = 0; x < size.x; ++x) {
            row[x] = (upper[x] + upper[x + 1] + lower[x] + lower[x + 1]) / 4;
            if (differ(upper[x], lower[x + 1]) || differ(upper[x + 1], lower[x]))
                row[x] = (row[x] + through(x + 0.375F, y + 0.125F) + through(x + 0.875F, y + 0.375F) +
                          through(x + 0.625F, y + 0.875F) + through(x + 0.125F, y + 0.625F)) /
                         5;
        }
        for (Colour& colour : row)
            colour *= Colour(1) + grain * Colour{random.normal(), random.normal(), random.normal()};
        deinterleave(row.data(), pixels, y);
    }
    return memoryReader(std::move(header), pixels);
}

} // namespace

SampleImage hdrSample() {
    return {{"sample:hdr", TR("io", "Sunset"), TR("io", "A scene of high dynamic range, from the sun to deep shadow.")},
            generate};
}

} // namespace reticle::io
