#pragma once

#include "core/view/scene.h"

namespace reticle {

class Engine;

/// The other side of a scene that compares, looking at the same place at the same scale. Two files that are not both
/// calibrated lie pixel on pixel. Throws UsageError if either side has a mistake.
Scene otherSideOf(const Scene& scene, const Catalog& catalog);

/// A scene that shows the shown node minus the other side, in one plane.
Scene differenceOf(const Scene& scene, const Catalog& catalog);

bool canShareContrast(const ImageInfo& a, const ImageInfo& b);

/// For a difference: one channel, with white at 0 and an automatic range that reaches as far to both sides.
Display signedDisplay(Engine& engine, const StepOutput& stepOutput, Index channel, Progress& progress);

} // namespace reticle
