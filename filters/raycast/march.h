#pragma once

#include "filters/raycast/medium.h"

/// The modes that take samples at even steps along a ray.
namespace reticle {

/// A ray's samples lie at start + i · delta, for i below count. They are shaded in groups.
struct Lattice {
    /// The first lies `shift` steps into the ray.
    RETICLE_SHARED Lattice(const Ray& ray, float step, float shift)
        : start(ray.at(shift * step)),
          delta(step * ray.direction),
          count(int(std::ceil(ray.length / step - shift))),
          group(step <= 0.5f ? 4
                : step <= 1  ? 2
                             : 1),
          shift(shift) {}

    RETICLE_SHARED Vec3 at(float i) const { return start + i * delta; }

    Vec3 start, delta;
    int count, group;
    float shift;
};

/// Walks a lattice in runs of whole groups that one cell's bounds hold for, and jumps over those that cannot show.
/// The samples that it takes are those that plain marching would, so the picture is the same.
class Runs : public CellWalk {
public:
    RETICLE_SHARED Runs(const RaycastTask& task, const Lattice& lattice)
        : CellWalk(task.slots.all[0].bounds, lattice.start, lattice.delta),
          length(std::max((int(longestStretch()) + 1) & -lattice.group, lattice.group)),
          clearance_(task.clearance),
          lattice_(lattice) {}

    RETICLE_SHARED void enter(int first) { moveTo(float(first) + 0.5f * float(length - 1)); }
    RETICLE_SHARED int endOf(int first) const { return std::min(first + length, lattice_.count); }

    /// Moves `first` on to the next run that may show, and says whether there is one.
    RETICLE_SHARED bool seek(int& first) {
        while (first < lattice_.count) {
            enter(first);
            const int clear = read<std::uint8_t>(clearance_);
            if (clear == 0) return true;
            first += length + (int(leap(clear)) & -lattice_.group);
        }
        return false;
    }

    const int length;

private:
    const View& clearance_;
    const Lattice& lattice_;
};

/// Lights what one ray meets: a main light, a weaker one at the camera, and ambient light.
class Shader {
public:
    RETICLE_SHARED Shader(const Lighting& lighting, const Ray& ray)
        : lighting_(lighting),
          heading_(ray.heading),
          // Reckoned from the ray, so that a light at the camera is one for every pixel.
          toLight_(normalised(Vec3{lighting.towards.x, lighting.towards.y, 0} + lighting.towards.z * ray.heading)) {}

    /// `colour` has been multiplied by `weight`.
    RETICLE_SHARED Vec3 operator()(Vec3 colour, float weight, Vec3 slope) const {
        const Vec3 normal = (dot(slope, heading_) > 0 ? -1.f : 1.f) * normalised(slope);
        const float lit = 0.7f * std::max(dot(normal, toLight_), 0.f) - 0.3f * dot(normal, heading_);
        const Vec3 matt = (lighting_.ambient + lighting_.diffuse * lit) * colour;
        if (lighting_.specular == 0) return matt;
        const float mirrored = std::min(dot(normal, normalised(toLight_ - heading_)), 1.f);
        return matt + grey(weight * lighting_.specular * fast::pow(mirrored, lighting_.shininess));
    }

private:
    const Lighting& lighting_;
    Vec3 heading_, toLight_;
};

/// A ray ends when less than this of what lies behind would show.
inline constexpr float leastTransmittance = 1 / 255.f;

/// The colour and opacity composited along a ray so far.
template <int Most>
struct Compositor : Light {
    /// The cut that the ray comes through counts as a sharp surface before its first sample.
    RETICLE_SHARED explicit Compositor(const Ray& ray) {
        for (Vec3& slope : slopes) slope = 0.5f * ray.face;
    }

    Vec3 slopes[Most];         ///< Each slot's gradient where it was last shaded,
    int shadedUpTo[Most] = {}; ///< and the sample after that group.
};

/// Adds the group of samples from `first`. A gradient costs six samples, so each slot takes just one for the group, at
/// the centre of its light.
template <class Medium>
RETICLE_SHARED void blendGroup(const Medium& medium, const Lattice& lattice, const Shader& shade, int first,
                               int firstSlot, Compositor<Medium::most>& light) {
    struct {
        Vec3 colour;
        float weight = 0, moment = 0;
    } sums[Medium::most];
    for (int i = 0; i < lattice.group && first + i < lattice.count; ++i) {
        const Mixture mixture(medium, lattice.at(float(first + i)), firstSlot);
        if (Medium::most > 1 && mixture.total <= 0) continue;
        float through = 1;
        for (const TransferTable::Entry& entry : mixture.entries) through *= 1 - entry.opacity;
        const float share = Medium::most == 1 ? light.clear : light.clear * (1 - through) / mixture.total;
        for (int index = 0; index < Medium::most; ++index) {
            const float weight = share * mixture.entries[index].opacity;
            sums[index].colour = sums[index].colour + (weight * mixture.boost) * mixture.entries[index].colour;
            sums[index].weight += weight;
            sums[index].moment += weight * float(i);
        }
        light.clear *= through;
    }
    for (int index = 0; index < Medium::most; ++index) {
        if (sums[index].weight <= 1e-30f) continue;
        const float centre = float(first) + fast::divide(sums[index].moment, sums[index].weight);
        // What lies just under a sharp surface is lit with the surface's gradient; its own faint one would draw contour
        // lines. The change between the two is gradual, to avoid seams.
        const Vec3 own = medium.slopeAt(index, lattice.at(centre));
        const Vec3 above = light.shadedUpTo[index] == first ? light.slopes[index] : Vec3{};
        const float taken = fast::clip(fast::divide(dot(above, above), dot(own, own) + 1e-30f) - 0.5f);
        const Vec3 slope = own + taken * (above - own);
        light.slopes[index] = std::min(16 * sums[index].weight, 0.5f) * slope;
        light.shadedUpTo[index] = first + lattice.group;
        light.colour = light.colour + shade(sums[index].colour, sums[index].weight, slope);
    }
}

template <class Medium>
RETICLE_SHARED Light composite(const Medium& medium, const Ray& ray, const Lattice& lattice, int firstSlot = 0) {
    const Shader shade(medium.task.lighting, ray);
    Runs runs(medium.task, lattice);
    Compositor<Medium::most> light(ray);
    for (int i = 0; light.clear > leastTransmittance && runs.seek(i);)
        for (const int end = runs.endOf(i); i < end && light.clear > leastTransmittance; i += lattice.group)
            blendGroup(medium, lattice, shade, i, firstSlot, light);
    return {light.colour, light.clear};
}

template <class Medium>
RETICLE_SHARED float greatestAlong(const Medium& medium, const Lattice& lattice, int index) {
    Runs runs(medium.task, lattice);
    const auto sample = [&](int i) { return medium.sample(index, lattice.at(float(i))); };
    float most = medium.slot(index).table.low;
    // A few samples give a level that most runs cannot beat.
    for (int i = runs.length; i < lattice.count; i += 6 * runs.length) most = std::max(most, sample(i));
    for (int first = 0; runs.seek(first); first += runs.length)
        if (runs.template read<float>(medium.slot(index).bounds, 1) > most)
            for (int i = first, end = runs.endOf(first); i < end; ++i) most = std::max(most, sample(i));
    return most;
}

template <class Medium>
RETICLE_SHARED float leastAlong(const Medium& medium, const Lattice& lattice, int index) {
    Runs runs(medium.task, lattice);
    float least = INFINITY;
    for (int first = 0; first < lattice.count && least > medium.slot(index).table.low; first += runs.length) {
        runs.enter(first);
        if (runs.template read<float>(medium.slot(index).bounds, 0) < least)
            for (int i = first, end = runs.endOf(first); i < end; ++i)
                least = std::min(least, medium.sample(index, lattice.at(float(i))));
    }
    return least;
}

template <class Medium>
RETICLE_SHARED float meanAlong(const Medium& medium, const Lattice& lattice, int index) {
    Runs runs(medium.task, lattice);
    const View& bounds = medium.slot(index).bounds;
    const float share = 1 / float(lattice.count);
    float mean = 0;
    for (int first = 0; first < lattice.count; first += runs.length) {
        runs.enter(first);
        const int end = runs.endOf(first);
        if (const auto least = runs.template read<float>(bounds, 0); least == runs.template read<float>(bounds, 1))
            mean += share * float(end - first) * least;
        else
            for (int i = first; i < end; ++i) mean += share * medium.sample(index, lattice.at(float(i)));
    }
    return mean;
}

/// A projection's value shows in its colour, dimmed by its place in the range.
RETICLE_SHARED Vec3 colourOfProjected(const TransferTable& table, float value) {
    return table.placeOf(value) * table.at(value).colour;
}

RETICLE_SHARED Light labelsOver(const Light& labels, Vec3 projected) {
    const Vec3 clipped{fast::clip(projected.x), fast::clip(projected.y), fast::clip(projected.z)};
    return {labels.colour + labels.clear * clipped, labels.clear * (1 - largestPart(clipped))};
}

template <class Medium>
RETICLE_SHARED Light projection(const Medium& medium, const Ray& ray, const Lattice& lattice) {
    const RayMode mode = medium.task.mode;
    Vec3 sum;
    for (int index = 0; index < medium.channels(); ++index) {
        const float value = mode == RayMode::Mip     ? greatestAlong(medium, lattice, index)
                            : mode == RayMode::Minip ? leastAlong(medium, lattice, index)
                                                     : meanAlong(medium, lattice, index);
        sum = sum + colourOfProjected(medium.slot(index).table, value);
    }
    return labelsOver(medium.slots() > medium.channels() ? composite(medium, ray, lattice, medium.channels()) : Light{},
                      sum);
}

/// The surface that lies between a sample and the one before, if any does.
template <class Medium>
RETICLE_SHARED Light surfaceBefore(const Medium& medium, const Ray& ray, const Lattice& lattice, int i) {
    float nearest = INFINITY;
    int found = -1;
    for (int index = 0; index < medium.slots(); ++index) {
        const auto isInside = [&](float at) { return medium.sample(index, lattice.at(at)) >= medium.slot(index).iso; };
        if (!isInside(float(i))) continue;
        float outside = std::max(float(i - 1), -lattice.shift), inside = float(i);
        for (int halving = 0; halving < 6; ++halving) {
            const float middle = (outside + inside) / 2;
            (isInside(middle) ? inside : outside) = middle;
        }
        // Of two in one place, the later shows: labels lie over the channels.
        if (inside <= nearest) found = index;
        nearest = std::min(nearest, inside);
    }
    if (found < 0) return {};
    const Vec3 at = lattice.at(nearest);
    const Vec3 slope = nearest + lattice.shift < 0.02f ? ray.face : medium.slopeAt(found, at);
    return {Shader(medium.task.lighting, ray)(medium.entryAt(found, at).colour, 1, slope), 0};
}

template <class Medium>
RETICLE_SHARED Light isosurface(const Medium& medium, const Ray& ray, const Lattice& lattice) {
    Runs runs(medium.task, lattice);
    for (int i = 0; runs.seek(i);)
        for (const int end = runs.endOf(i); i < end; ++i)
            if (const Light light = surfaceBefore(medium, ray, lattice, i); light.clear == 0) return light;
    return {};
}

/// How many steps along the lattice the sample lies that shows most; below 0 if none shows.
template <class Medium>
RETICLE_SHARED int strongestSample(const Medium& medium, const Lattice& lattice) {
    const RayMode mode = medium.task.mode;
    float clear = 1, best = 0;
    int found = -1;
    for (int i = 0; i < lattice.count && clear > 0.5f; ++i) {
        const Vec3 at = lattice.at(float(i));
        float opacity = 0, brightness = 0;
        for (int index = 0; index < medium.slots(); ++index) {
            const Slot& slot = medium.slot(index);
            const float value = medium.sample(index, at);
            if (isProjection(mode) && index < medium.channels())
                brightness += mode == RayMode::Minip ? 2 - slot.table.placeOf(value) : slot.table.placeOf(value);
            else
                opacity += mode == RayMode::Iso ? float(value >= slot.iso) : slot.table.at(value).opacity;
        }
        const float score = isProjection(mode) ? brightness : clear * opacity;
        clear *= 1 - std::min(opacity, 1.f);
        // Where half of the light has been stopped, the eye sees a surface.
        if (score > best || clear <= 0.5f) found = i;
        best = std::max(best, score);
    }
    return found;
}

} // namespace reticle
