#pragma once

#include "core/project/figure.h"

// Several panels of one scene, which show the same place.

namespace reticle {

/// A panel for each channel that is shown, and then the scene itself. Throws UsageError if it shows only one.
std::vector<std::pair<Scene, std::optional<Index>>> channelPanelsOf(const Scene& scene, const Catalog& catalog);

/// The three slices and the camera's picture.
std::vector<Scene> fourPanesOf(const Scene& scene, const Catalog& catalog);

} // namespace reticle
