#pragma once

#include "core/engine/host_reader.h"
#include "core/operation/table.h"
#include "core/view/camera_view.h"
#include "core/view/frame_target.h"
#include "core/view/preview.h"
#include "core/view/slice.h"

namespace reticle {

/// A device's side of a window: frames and, in viewer_details.cpp, thumbnails, histograms and values. It lives on the
/// worker thread.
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
    /// Each channel's value, or those of the visible ones where there are many. Beside a preview, there are none
    /// if they take long.
    std::map<Index, double> valuesAt(const Scene& scene, Box voxel, Progress& progress);
    /// Of a node that makes one, at the time point in view.
    std::shared_ptr<const Table> table(const Scene& scene, const std::string& node, Progress& progress);
    /// The place in the volume that the camera shows at a pixel of its pane.
    std::optional<Triple> pick(const Scene& scene, Point pixel, Progress& progress);
    /// Of the selected node.
    NodeStatistics statistics(const Scene& scene, Progress& progress);

    /// How long the node takes for one plane, judged from what it has computed.
    std::optional<double> secondsPerPlane(const Scene& scene, const std::string& node);

    HostReader hostReader(Progress& progress) { return {engine_, progress, pause_}; }

private:
    /// What a 2D frame is painted from.
    struct MappedSlice {
        Slice slice;
        PlaneTransform mapping; ///< Into the slice.
    };

    Plan planOf(const Scene& scene) const { return {scene.graph, catalog_, scene.source}; }
    /// The scene's plan, in which `node`, if it is a camera, makes a small picture quickly.
    Plan quickPlanOf(const Scene& scene, const std::string& node, int side) const;
    /// Says whether the work got by without a long pass over the image.
    bool tryWithoutFullPass(const std::function<void()>& work);
    /// Does the work on the plan and the plane in view or, if that takes long, on a preview of the node's middle.
    void glance(const Scene& scene, const Plan& plan, const std::string& node,
                const std::function<void(const Plan&, Index z)>& work);
    std::optional<ProxyRegion> proxyFor(const Scene& scene) const;
    MappedSlice mappedSliceOf(const Scene& scene, const std::optional<ProxyRegion>& proxy, Progress& progress);

    /// In haste, a side that needs a long pass is a partial preview.
    FrameStatus drawPlanes(const Scene& scene, bool allowPreview, Progress& progress);
    FrameStatus drawPair(const Scene& scene, const Scene& other, const Box& pane, bool allowPreview,
                         Progress& progress);
    FrameStatus drawDifference(const Scene& scene, const Box& pane, bool allowPreview, Progress& progress);
    /// It may change how a slice is displayed, just before that is painted.
    using Adjust = std::function<void(Slice&)>;
    FrameStatus drawSide(const Scene& side, const Box& pane, bool allowPreview, const Adjust& adjust,
                         Progress& progress);
    FrameStatus drawProxy(const Scene& side, const std::optional<ProxyRegion>& proxy, const Box& pane,
                          const Adjust& adjust, Progress& progress);
    void drawSlices(const Scene& scene, const Plan& plan, Progress& progress);
    FrameStatus drawCamera(const Scene& scene, const Plan& plan, bool further, Progress& progress);

    /// Makes the frame this large, and clears it unless it holds a picture with the same layout.
    void layOut(const FrameInfo& info, Size image, const std::vector<PlaneTransform>& mappings);
    /// Lets small questions through, and now and then shows what a slow frame has so far.
    void betweenCells();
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
    std::pair<Size, std::vector<PlaneTransform>> layout_; ///< Of what the frame holds.
    Progress::Clock::time_point nextShow_;
    std::unique_ptr<SharedBuffer> buffer_;
    Index bufferBytes_ = 0;
    std::map<Key, Timing> timings_;
};

} // namespace reticle
