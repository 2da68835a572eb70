#pragma once

#include "core/source/pyramid.h"
#include "core/view/scene.h"

namespace reticle {

/// The most pixels that a plane may have and still be computed exactly at any zoom.
inline constexpr Index largestExactPlane = Index(1) << 26;

// A proxy is of the file that the step's image comes from, so each layer picks its own pyramid level.

/// Whether the step is a file's image as it is.
bool isUnfiltered(const StepOutput& output);

/// All of the file, on as coarse a grid as the zoom allows; nothing, if that is its own. `step` is how many of the
/// image's pixels a screen pixel spans, along x and y.
std::optional<ProxyRegion> proxyForZoom(const Scene& scene, const StepOutput& output, Point step);

/// A proxy that is small enough for a quick full pass, and holds a part of the step's output, if more coarsely than
/// `within`.
ProxyRegion proxyAround(const StepOutput& output, const Box& part,
                        const std::optional<ProxyRegion>& within = std::nullopt);

/// A node that the step depends on, and whose result on this proxy would mislead, if there is one.
const Node* refusesPreview(const Scene& scene, const Catalog& catalog, const StepOutput& exact,
                           const ProxyRegion& proxy);

/// The scene's graph on a proxy, with its lengths scaled to suit. It only looks like the result. Its images lie where
/// the exact ones do, so transformBetween() leads from one to the other.
Plan previewOf(const Scene& scene, const Catalog& catalog, const StepOutput& exact, const ProxyRegion& proxy);

} // namespace reticle
