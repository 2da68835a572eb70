#pragma once

#include "core/graph/plan.h"
#include "core/operation/camera_operation.h"
#include "core/view/slab.h"

namespace reticle {

/// How the three slices, which move together, lie in their panes.
struct OrthoView {
    double zoom = 1; ///< At 1 they fit.
    Triple shift{};  ///< From the volume's middle to what is in the middle of the panes, in voxels.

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
    Viewport viewport;
    Slab slab;
    /// If a node is named, three slices are shown, and this camera draws the same volume beside them.
    std::string orthoCamera;
    OrthoView orthoView;
    std::optional<Comparison> comparison; ///< It rests while a camera is drawn.
    bool interacting = false;             ///< A drag is under way, so a camera may trade sharpness for speed.

    bool isOrtho() const { return !orthoCamera.empty(); }
    /// The camera that is drawn, alone or beside the slices; nothing in 2D.
    const Node* camera(const Catalog& catalog) const;
    bool compares(const Catalog& catalog) const { return comparison && !camera(catalog); }
    /// The voxel of the crosshair, moved into a volume of this size.
    Box crosshairIn(const Size& size) const;
};

/// Whether the node is there, and is a camera that is not bypassed.
bool isCamera(const Graph& graph, const std::string& node, const Catalog& catalog);

/// A camera's picture at another size or quality than its node says.
struct CameraPlan {
    CameraPlan(Plan whole, Node camera, const Catalog& catalog, Size size, std::optional<int> samples = std::nullopt);

    /// Both throw the step's error.
    StepOutput stepOutput() const { return {plan, plan.steps.size() - 1}; }
    const CameraOperation& operation() const {
        return dynamic_cast<const CameraOperation&>(*stepOutput().step().operation);
    }

    Plan plan;
};

/// The scene's camera, wired to the volume that it is to draw.
Node cameraInView(const Scene& scene, const Catalog& catalog);

} // namespace reticle
