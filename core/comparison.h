#pragma once

#include "core/scene.h"

namespace reticle {

/// The other side of a scene that compares, looking at the same place at the same scale. Images that are not both
/// calibrated lie pixel on pixel. Throws UsageError if either side has a mistake.
Scene otherSideOf(const Scene& scene, const Catalog& catalog);

/// A scene that shows the shown node minus the other side.
Scene differenceOf(const Scene& scene, const Catalog& catalog);

/// For a difference: one channel, white at 0, and at the ends of its colours at -reach and reach.
Display signedDisplay(const ImageInfo& image, Index channel, double reach);

} // namespace reticle
