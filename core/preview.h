#pragma once

#include "core/pyramid.h"
#include "core/scene.h"

namespace reticle {

/// The most pixels that a plane may have and still be computed exactly at any zoom.
inline constexpr Index largestExactPlane = Index(1) << 26;

/// What of the source is enough to show a node through a mapping: all of it, on as coarse a grid as the zoom allows.
/// Nothing, if that is the image's own.
std::optional<Excerpt> excerptForZoom(const Scene& scene, const Port& shown, const Mapping& mapping);

/// An excerpt that is quickly gone through and holds the part of a step's output, if more coarsely than `within`.
Excerpt excerptAround(const Port& shown, const Box& part, const std::optional<Excerpt>& within = std::nullopt);

/// A graph on an excerpt of its source, with its lengths scaled to suit. It only looks like the result.
class Preview {
public:
    /// `exact` is the plan that the scene stands for.
    Preview(const Scene& scene, const Catalog& catalog, const Plan& exact, const Excerpt& excerpt);

    /// What a mapping into a node's exact output, and a plane of it, come to.
    Mapping scaled(Mapping mapping, const std::string& node) const;
    Index planeAt(Index z, const std::string& node) const;

    Plan plan;

private:
    /// For each pixel of the exact output.
    double scaleOf(const std::string& node, Axis axis) const;

    const Plan& exact_;
    Excerpt excerpt_;
};

} // namespace reticle
