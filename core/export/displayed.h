#pragma once

#include "core/export/export.h"
#include "core/graph/toolkit.h"
#include "core/view/scene.h"

namespace reticle {

/// The red, green and blue planes of a host view of Rgba.
Tile toPlanarRgb(const View& frame);

/// Saves the scene's plane, or its enlarged slice, as the window shows it, with its layers: 8-bit RGB at the image's
/// own size, turned upright. The file appears with Writer::finish(), and not before.
[[nodiscard]] std::unique_ptr<Writer> writeDisplayed(Engine& engine, const Scene& scene, const Toolkit& toolkit,
                                                     const Export& request, Progress& progress);

} // namespace reticle
