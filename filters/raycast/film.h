#pragma once

#include "filters/raycast/march.h"
#include "filters/raycast/path_trace.h"

/// From rays to pixels.
namespace reticle {

/// What a kernel is compiled for.
enum class Method { Composite, Projection, Iso, PathTrace };

/// Calls `visitor.template operator()<method, most slots>()`.
template <class Visitor>
void visitMethod(const RaycastTask& task, const Visitor& visitor) {
    const auto withSlots = [&]<Method How>() {
        if (task.slots.count == 1 && task.slots.channels == 1)
            visitor.template operator()<How, 1>();
        else
            visitor.template operator()<How, Slots::most>();
    };
    switch (task.mode) {
    case RayMode::Composite: return withSlots.template operator()<Method::Composite>();
    case RayMode::Iso: return withSlots.template operator()<Method::Iso>();
    case RayMode::PathTrace: return withSlots.template operator()<Method::PathTrace>();
    default: return withSlots.template operator()<Method::Projection>();
    }
}

/// A term of a low-discrepancy sequence of Roberts (2018), from 0 to 1.
RETICLE_SHARED float spread(int sample, std::uint32_t start, std::uint32_t stride) {
    return float((start + std::uint32_t(sample) * stride) >> 8) * 0x1p-24f;
}

/// One sample of a pixel. The first goes through its centre; the others spread over it, and along the step.
/// `march(ray, lattice)` serves every method but path tracing.
template <Method How, class Medium, class March>
RETICLE_SHARED Light sampleOf(const Medium& medium, int x, int y, int sample, const March& march) {
    const RaycastTask& task = medium.task;
    const float across = float(x) + spread(sample, 1U << 31, 0xD1B54A33),
                down = float(y) + spread(sample, 1U << 31, 0xABC98389);
    if constexpr (How == Method::PathTrace) {
        Random random(x, y, sample, task.seed);
        const Vec3 lens = task.camera.aperture > 0 ? random.inDisc() : Vec3{};
        return tracePath(medium, task.camera.rayThrough(across, down, lens.x, lens.y), random);
    } else {
        const Ray ray = task.camera.rayThrough(across, down);
        if (ray.length <= 0) return {};
        const Lattice lattice(ray, task.step, spread(sample, task.mode == RayMode::Average ? 1U << 31 : 0, 0x8CB92BA7));
        return lattice.count > 0 ? march(ray, lattice) : Light{};
    }
}

/// The samples are added one by one, so a film does not depend on the passes that it was made in.
template <Method How, class Medium, class March>
RETICLE_SHARED void expose(const Medium& medium, int x, int y, const March& march) {
    const Grid<float> film(medium.task.film);
    float sums[Film::Channels];
    for (int c = 0; c < Film::Channels; ++c) sums[c] = medium.task.fresh ? 0 : film.at(x, y, 0, c);
    for (int sample = int(sums[Film::Samples]); sample < medium.task.samples; ++sample) {
        const Light light = sampleOf<How>(medium, x, y, sample, march);
        sums[Film::Red] += light.colour.x;
        sums[Film::Green] += light.colour.y;
        sums[Film::Blue] += light.colour.z;
        sums[Film::Clear] += light.clear;
        sums[Film::Samples] += 1;
    }
    for (int c = 0; c < Film::Channels; ++c) film.at(x, y, 0, c) = sums[c];
}

/// As above, skipping what cannot show.
template <Method How, class Medium>
RETICLE_SHARED void expose(const Medium& medium, int x, int y) {
    expose<How>(medium, x, y, [&](const Ray& ray, const Lattice& lattice) {
        if constexpr (How == Method::Projection)
            return projection(medium, ray, lattice);
        else if constexpr (How == Method::Iso)
            return isosurface(medium, ray, lattice);
        else
            return composite(medium, ray, lattice);
    });
}

template <class Sample>
RETICLE_SHARED void pick(const PickTask& task, const Sample& sample) {
    const Lattice lattice(task.scene.camera.rayThrough(task.x, task.y), task.scene.step, 0.5f);
    const int found = strongestSample(Medium<Slots::most, Sample>{task.scene, sample}, lattice);
    *reinterpret_cast<Vec3*>(task.place.data) = found < 0 ? grey(NAN) : lattice.at(float(found));
}

RETICLE_SHARED bool mayTouch(const Stroke& stroke, float left, float top, float right, float bottom) {
    const float reach = stroke.radius + 0.5f;
    return std::min(stroke.x0, stroke.x1) - reach < right && std::max(stroke.x0, stroke.x1) + reach > left &&
           std::min(stroke.y0, stroke.y1) - reach < bottom && std::max(stroke.y0, stroke.y1) + reach > top;
}

/// The share of the pixel round a place that a stroke covers.
RETICLE_SHARED float coverage(const Stroke& stroke, float x, float y) {
    if (!mayTouch(stroke, x, y, x, y)) return 0;
    const Vec3 line{stroke.x1 - stroke.x0, stroke.y1 - stroke.y0, 0}, place{x - stroke.x0, y - stroke.y0, 0};
    const Vec3 apart = place - fast::clip(dot(place, line) / (dot(line, line) + 1e-9f)) * line;
    return fast::clip(stroke.radius + 0.5f - std::sqrt(dot(apart, apart)), 0, std::min(2 * stroke.radius, 1.f));
}

/// Compresses highlights: light up to the knee is unchanged, and the rest approaches 1.
RETICLE_SHARED float softened(float light) {
    constexpr float knee = 0.6f;
    return light <= knee ? light : 1 - (1 - knee) * (1 - knee) / (light + 1 - 2 * knee);
}

RETICLE_SHARED void develop(const DevelopTask& task, std::span<const Stroke> strokes, int x, int y) {
    const Grid<const float> film(task.film);
    const float samples = film.at(x, y, 0, Film::Samples), clear = film.at(x, y, 0, Film::Clear) / samples;
    const auto tone = [&](int c) {
        const float light = film.at(x, y, 0, c) / samples, behind = clear * task.background;
        return task.linear ? toSrgb(softened(task.gain * light) + behind) : fast::clip(light + behind);
    };
    Vec3 colour{tone(Film::Red), tone(Film::Green), tone(Film::Blue)};
    for (const Stroke& stroke : strokes) {
        const float share =
            coverage(stroke, float(x) + 0.5f, float(y) + 0.5f) * stroke.opacity * (stroke.behind ? clear : 1);
        if (share > 0) colour = colour + share * (stroke.colour - colour);
    }
    const Grid<float> out(task.output);
    out.at(x, y, 0, 0) = fast::clip(colour.x);
    out.at(x, y, 0, 1) = fast::clip(colour.y);
    out.at(x, y, 0, 2) = fast::clip(colour.z);
}

} // namespace reticle
