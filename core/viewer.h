#pragma once

#include "core/camera_view.h"
#include "core/frame_target.h"
#include "core/preview.h"
#include "core/sampler.h"
#include "core/table.h"

namespace reticle {

struct Drawn {
    DisplayPath path = DisplayPath::HostCopy;
    double coarseness = 1; ///< How many of the image's pixels one of those that were filtered spans.
    bool partial = false;  ///< It was made from a part of the image, where the result depends on all.
    Refinement camera;     ///< Finished, if there is none.
    std::optional<Message> shortfall;
    double differenceReach = 0; ///< Where the colours of a comparison's difference end.

    bool isPreview() const { return coarseness > 1 || partial; }
    /// Whether Viewer::refine() has nothing to add.
    bool finished() const { return camera.finished() && (!partial || shortfall); }
};

/// What the editors of a node need to know of the pixels.
struct Insight {
    Values automatic; ///< What the parameters that are Auto come to.
    Interval inputRange;
    std::map<int, Histogram> layerHistograms;
};

/// A device's side of a window: frames and, in viewer_details.cpp, thumbnails, histograms and values. It lives on the
/// worker thread.
class Viewer {
public:
    /// It calls `pause` between cells, when the engine is free for small questions.
    Viewer(std::unique_ptr<Device> device, const Catalog& catalog, FrameTarget& target, bool tryInterop,
           std::function<void()> pause);
    ~Viewer();
    Viewer(const Viewer&) = delete;
    Viewer& operator=(const Viewer&) = delete;

    const Device::Traits& device() const { return device_->traits(); }

    Drawn draw(const Scene& scene, Job& job);
    /// In the scene that was drawn last, takes a camera's picture one step further, or replaces a partial preview.
    Drawn refine(const Scene& scene, Job& job);
    /// Leaves in the cache what draw() would compute.
    void prepare(const Scene& scene, Job& job);
    /// A host tile of Rgba.
    Tile thumbnail(const Scene& scene, const std::string& node, int side, Job& job);
    /// With the channel's automatic contrast.
    std::pair<Histogram, Interval> histogram(const Scene& scene, Job& job);
    /// Each channel's value, or those of the visible ones where there are many. Beside a preview, there are none
    /// if they take long.
    std::map<Index, double> valuesAt(const Scene& scene, Box voxel, Job& job);
    /// Of a node that makes one, at the time point in view.
    std::shared_ptr<const Table> table(const Scene& scene, const std::string& node, Job& job);
    /// The place in the volume that the camera shows at a pixel of its pane.
    std::optional<Triple> pick(const Scene& scene, Point pixel, Job& job);
    /// Of the selected node.
    Insight insight(const Scene& scene, Job& job);

    /// How long the node takes for one plane, judged from what it has computed.
    std::optional<double> secondsPerPlane(const Scene& scene, const std::string& node);

    Sampler sampler(Job& job) { return {engine_, job, pause_}; }

private:
    /// What a 2D frame is painted from.
    struct Sight {
        Slice slice;
        Mapping mapping; ///< Into the slice.
    };

    Plan planOf(const Scene& scene) const { return {scene.graph, catalog_, scene.source}; }
    /// The scene's plan, in which `node`, if it is a camera, makes a small picture quickly.
    Plan quickPlanOf(const Scene& scene, const std::string& node, int side) const;
    /// Says whether the work got by without a long pass over the image.
    bool inHaste(const std::function<void()>& work);
    /// Does the work on the plan and the plane in view or, if that takes long, on a preview of the node's middle.
    void glance(const Scene& scene, const Plan& plan, const std::string& node,
                const std::function<void(const Plan&, Index z)>& work);
    std::optional<Excerpt> excerptFor(const Scene& scene) const;
    Sight sightOf(const Scene& scene, const std::optional<Excerpt>& excerpt, Job& job);

    /// In haste, a side that needs a long pass is a partial preview.
    Drawn drawPlanes(const Scene& scene, bool hasty, Job& job);
    Drawn drawPair(const Scene& scene, const Scene& other, const Box& pane, bool hasty, Job& job);
    Drawn drawDifference(const Scene& scene, const Box& pane, bool hasty, Job& job);
    /// It may change how a slice is displayed, just before that is painted.
    using Adjust = std::function<void(Slice&)>;
    Drawn drawSide(const Scene& side, const Box& pane, bool hasty, const Adjust& adjust, Job& job);
    Drawn drawExcerpt(const Scene& side, const std::optional<Excerpt>& excerpt, const Box& pane, const Adjust& adjust,
                      Job& job);
    void drawSlices(const Scene& scene, const Plan& plan, Job& job);
    Drawn drawCamera(const Scene& scene, const Plan& plan, bool further, Job& job);

    /// Makes the frame this large, and clears it unless it holds a picture with the same layout.
    void layOut(const FrameInfo& info, Size image, const std::vector<Mapping>& mappings);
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
    Drawn drawn_;
    FrameInfo info_;
    std::pair<Size, std::vector<Mapping>> layout_; ///< Of what the frame holds.
    Job::Clock::time_point nextShow_;
    std::unique_ptr<SharedBuffer> buffer_;
    Index bufferBytes_ = 0;
    std::map<Key, Timing> timings_;
};

} // namespace reticle
