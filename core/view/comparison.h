#pragma once

#include "core/view/scene.h"

namespace reticle {

class Engine;

/// From the voxels of one side of a comparison to those of the other. They meet by position. Two patients
/// that lie apart meet at their middles, and other images that do, or that say nothing, at their first corners.
Affine transformBetweenSides(const ImageInfo& first, const ImageInfo& second);

/// The other side of a scene that compares, with its crosshair and viewport at the same place in the world.
/// Throws UsageError if either side has a mistake.
Scene otherSideOf(const Scene& scene, const Catalog& catalog);

/// A scene that shows the shown node minus the other side, in one plane.
Scene differenceOf(const Scene& scene, const Catalog& catalog);

bool canShareContrast(const ImageInfo& a, const ImageInfo& b);

/// For a difference: one channel, with white at 0 and an automatic range that reaches as far to both sides.
Display signedDisplay(Engine& engine, const StepOutput& stepOutput, Index channel, Progress& progress);

} // namespace reticle
