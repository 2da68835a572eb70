#pragma once

#include "core/export/export.h"
#include "core/graph/toolkit.h"
#include "core/view/scene.h"

namespace reticle {

/// Settings for rendering a scene's node as a movie: 8-bit RGB frames as in the window, in true proportions.
struct Movie {
    enum class Kind { Still, Turntable, KeyFrames, Slices, Time };
    static constexpr std::array kindNames{"still", "turntable", "keyframes", "slices", "time"};

    Kind kind = Kind::Still;
    /// By default a camera's own, or a pixel for the finest spacing of a plane.
    std::optional<Size> size;
    /// Of a turntable or key-frame movie; the others have one for each plane or time point.
    std::optional<Index> frames;
    double framesPerSecond = 25;
    Axis normal = Axis::Z; ///< The axis perpendicular to the planes.

    /// The size and type of the frames, stacked along t. Throws UsageError if the node does not suit the kind.
    ImageInfo describe(const Scene& scene, const Catalog& catalog) const;
};

/// The scene gives the crosshair and the slab. The file appears with Writer::finish(), and not before.
[[nodiscard]] std::unique_ptr<Writer> writeMovie(Engine& engine, const Scene& scene, const Toolkit& toolkit,
                                                 const Movie& movie, const Export& request, Progress& progress);

} // namespace reticle
