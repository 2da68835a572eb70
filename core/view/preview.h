#pragma once

#include "core/source/pyramid.h"
#include "core/view/scene.h"

namespace reticle {

/// The most pixels that a plane may have and still be computed exactly at any zoom.
inline constexpr Index largestExactPlane = Index(1) << 26;

/// What of the source is enough to show a node through a mapping: all of it, on as coarse a grid as the zoom allows.
/// Nothing, if that is the image's own.
std::optional<ProxyRegion> proxyForZoom(const Scene& scene, const StepOutput& shown, const PlaneTransform& mapping);

/// An excerpt that is quickly gone through and holds the part of a step's output, if more coarsely than `within`.
ProxyRegion proxyAround(const StepOutput& shown, const Box& part,
                        const std::optional<ProxyRegion>& within = std::nullopt);

/// A graph on an excerpt of its source, with its lengths scaled to suit. It only looks like the result.
class Preview {
public:
    /// `exact` is the plan that the scene stands for.
    Preview(const Scene& scene, const Catalog& catalog, const Plan& exact, const ProxyRegion& proxy);

    /// What a mapping into a node's exact output, and a plane of it, come to.
    PlaneTransform scaled(PlaneTransform mapping, const std::string& node) const;
    Index planeAt(Index z, const std::string& node) const;

    Plan plan;

private:
    /// For each pixel of the exact output.
    double scaleOf(const std::string& node, Axis axis) const;

    const Plan& exact_;
    ProxyRegion proxy_;
};

} // namespace reticle
