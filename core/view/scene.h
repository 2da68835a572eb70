#pragma once

#include "core/graph/plan.h"
#include "core/view/slab.h"

namespace reticle {

/// How the three slices, which move together, lie in their panes.
struct OrthoView {
    /// The four panes are numbered from the top left: the three slices, and then the camera.
    static constexpr size_t cameraIndex = 3;

    double zoom = 1; ///< At 1 they fit.
    Triple shift{};  ///< From the volume's middle to what is in the middle of the panes, in voxels.

    /// For each slice, how it is rotated in the world, away from the volume's own planes.
    std::array<Orientation, 3> rotations{unitAxes, unitAxes, unitAxes};
    std::optional<size_t> enlarged; ///< The pane that fills the canvas.

    bool shows(size_t pane) const { return enlarged.value_or(pane) == pane; }
    bool isRotated() const { return rotations != OrthoView().rotations; }

    bool operator==(const OrthoView&) const = default;
};

/// What the shown node is held against.
struct Comparison {
    enum class Mode { Wipe, SideBySide, Flicker, Difference };
    static constexpr std::array modeNames{"wipe", "side_by_side", "flicker", "difference"};

    Mode mode = Mode::Wipe;
    std::string node; ///< Empty for whichever is shown.
    /// Another image, which goes through the same graph. With no name, it is the opened one.
    OpenRequest request;
    Source source;
    bool sameContrast = true;

    bool isOfFiles() const { return !request.name.empty(); }
};

/// A snapshot of what the window looks at.
struct Scene {
    OpenRequest request; ///< What opens the source again.
    Source source;
    Graph graph;                       ///< Its output is the node that is shown.
    std::string selected = sourceName; ///< The node whose parameters are being edited.
    Index x = 0, y = 0, z = 0, t = 0;  ///< The crosshair, whose z is the plane in view.
    Index channel = 0;                 ///< The one that the histogram is of.
    std::optional<size_t> layer;       ///< The one that the display panel edits; nothing for the shown node.
    Triple offCentre{};                ///< From the centre of the crosshair's voxel to where oblique slices cross.
    Viewport viewport;
    Slab slab;
    /// If a node is named, three slices are shown, and this camera draws the same volume beside them.
    std::string orthoCamera;
    OrthoView orthoView;
    std::optional<Comparison> comparison; ///< Ignored in the 3D view.
    bool interacting = false;             ///< A drag is under way, so a camera may trade sharpness for speed.

    bool isOrtho() const { return !orthoCamera.empty(); }
    /// The camera that is drawn, alone or beside the slices; nothing in 2D.
    const Node* camera(const Catalog& catalog) const;
    bool compares(const Catalog& catalog) const { return comparison && !camera(catalog); }
    /// The voxel of the crosshair, moved into a volume of this size.
    Box crosshairIn(const Size& size) const;
    /// The crosshair as a position, in which voxel i covers i to i + 1.
    Triple positionIn(const Size& size) const;
    /// Whether the camera's picture fills the canvas.
    bool showsCameraAlone(const Catalog& catalog) const {
        return isOrtho() ? orthoView.enlarged == OrthoView::cameraIndex : camera(catalog) != nullptr;
    }
};

/// Whether the node is there, and is a camera that is not bypassed.
bool isCamera(const Graph& graph, const std::string& node, const Catalog& catalog);

/// The scene's camera, wired to the volume that it is to draw.
Node cameraInView(const Scene& scene, const Catalog& catalog);

/// The same scene with that camera as its output, and no slices.
Scene withCameraAsOutput(Scene scene, const Catalog& catalog);

} // namespace reticle
