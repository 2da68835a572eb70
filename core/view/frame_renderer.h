#pragma once

#include "core/engine/host_reader.h"
#include "core/operation/table.h"
#include "core/view/camera_view.h"
#include "core/view/frame_target.h"
#include "core/view/preview.h"
#include "core/view/stack_painter.h"

namespace reticle {

/// A device's side of a window: frames and, in frame_renderer_details.cpp, thumbnails, histograms and values. It lives
/// on the worker thread.
class FrameRenderer {
public:
    /// It calls `pause` between cells, when the engine is free for small questions.
    FrameRenderer(std::unique_ptr<Device> device, const Catalog& catalog, FrameTarget& target, bool tryInterop,
                  std::function<void()> pause);
    ~FrameRenderer();
    FrameRenderer(const FrameRenderer&) = delete;
    FrameRenderer& operator=(const FrameRenderer&) = delete;

    const Device::Traits& device() const { return device_->traits(); }

    FrameStatus draw(const Scene& scene, Progress& progress);
    /// In the scene that was drawn last, takes a camera's picture one step further, or replaces a partial preview.
    FrameStatus refine(const Scene& scene, Progress& progress);
    /// Leaves in the cache what draw() would compute.
    void prepare(const Scene& scene, Progress& progress);
    /// A host tile of Rgba.
    Tile thumbnail(const Scene& scene, const std::string& node, int side, Progress& progress);
    /// With the channel's automatic contrast.
    std::pair<Histogram, Interval> histogram(const Scene& scene, Progress& progress);
    /// Of a node of the scene, each channel's value, or those of the visible ones where there are many. Beside a
    /// preview, there are none
    /// if they take long.
    std::map<Index, double> valuesAt(const Scene& scene, const std::string& node, Box voxel, Progress& progress);
    /// Of a node that makes one, at the time point in view.
    std::shared_ptr<const Table> table(const Scene& scene, const std::string& node, Progress& progress);
    /// The place in the volume that the camera shows at a pixel of its pane.
    std::optional<Triple> pick(const Scene& scene, Point pixel, Progress& progress);
    /// Of the selected node.
    NodeStatistics statistics(const Scene& scene, Progress& progress);

    /// How long the node takes for one plane, judged from what it has computed.
    std::optional<double> secondsPerPlane(const Scene& scene, const std::string& node, Progress& progress);

    HostReader hostReader(Progress& progress) { return {engine_, progress, pause_}; }

private:
    /// A stack of layers, and the pane that they are drawn in.
    struct Side {
        Scene scene;
        Plan plan;
        LayerStack stack;
        Pane pane;
    };
    /// It may change how the bottom layer is displayed, just before that is painted from this plan.
    using Adjust = std::function<void(Layer&, const Plan&)>;

    Plan planOf(const Scene& scene) const { return {scene.graph, catalog_, scene.source}; }
    /// The scene's plan, in which `node`, if it is a camera, makes a small picture quickly.
    Plan quickPlanOf(const Scene& scene, const std::string& node, int side) const;
    /// Says whether the work got by without a long pass over the image.
    bool tryWithoutFullPass(const std::function<void()>& work);
    /// Does the work on the plan and the plane in view or, if that takes long, on a preview of the node's middle.
    void glance(const Scene& scene, const Plan& plan, const std::string& node,
                const std::function<void(const Plan&, Index z)>& work);
    LayerStack stackOf(const Scene& scene, const Plan& plan, const std::string& node) const {
        return LayerStack::of(scene.graph, catalog_, plan, node);
    }
    /// That of the volume which the scene's camera draws, with settled ranges.
    LayerStack volumeStackOf(const Scene& scene, const Plan& plan, Progress& progress);
    CameraPlan cameraPlanOf(const Scene& scene, Progress& progress);
    /// Throws UsageError if the shown node has an error.
    Side sideOf(const Scene& scene) const;
    /// Gives the painter each layer, on a proxy where the zoom allows one or the result is to be `partial`. Returns the
    /// greatest coarseness.
    double addLayers(StackPainter& painter, const Side& side, bool partial, const Adjust& adjust, Progress& progress);
    /// With `allowPreview`, a side that needs a full pass is drawn from the part that is in view.
    FrameStatus drawPlanes(const Scene& scene, bool allowPreview, Progress& progress);
    FrameStatus drawPair(const Side& first, bool allowPreview, Progress& progress);
    FrameStatus drawDifference(const Scene& scene, bool allowPreview, Progress& progress);
    FrameStatus drawSide(const Side& side, bool allowPreview, const Adjust& adjust, Progress& progress);
    void drawSlices(const Scene& scene, const Plan& plan, Progress& progress);
    FrameStatus drawCamera(const Scene& scene, const Plan& plan, bool further, Progress& progress);

    /// Makes the frame this large, and clears it unless it holds a picture with the same layout.
    void layOut(const FrameInfo& info, const Key& layout);
    /// Now and then shows what a slow frame has so far.
    void presentIfDue();
    DisplayPath present();
    void noteTimings();

    std::unique_ptr<Device> device_;
    const Catalog& catalog_;
    FrameTarget& target_;
    bool tryInterop_;
    std::function<void()> pause_;
    Engine engine_;
    CameraView camera_;

    Tile frame_;
    FrameStatus drawn_;
    FrameInfo info_;
    Key layout_;                             ///< Of what the frame holds.
    decltype(Dataset::paintings) paintings_; ///< Of the scene that was drawn last.
    Progress::Clock::time_point nextShow_;
    std::unique_ptr<SharedBuffer> buffer_;
    Index bufferBytes_ = 0;
    std::map<Key, Timing> timings_;
};

} // namespace reticle
