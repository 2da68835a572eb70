#pragma once

#include "core/display.h"
#include "core/frame_target.h"

namespace reticle {

/// A snapshot of what the window looks at.
struct Scene {
    Source source;
    Graph graph;                       ///< Its output is the node that is shown.
    std::string selected = sourceName; ///< The node whose parameters are being edited.
    Index z = 0, t = 0;
    Index channel = 0; ///< The one that the histogram is of.
    Viewport viewport;
    bool interacting = false; ///< A drag is under way, so a camera may trade sharpness for speed.
};

struct Drawn {
    DisplayPath path = DisplayPath::HostCopy;
    bool coarse = false;      ///< A camera has traded sharpness for speed.
    bool fromPyramid = false; ///< It shows one of the file's own reduced copies.
};

/// A device's side of a window: frames, thumbnails, histograms and values. It lives on the worker thread.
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
    /// Leaves in the cache what draw() would compute.
    void prepare(const Scene& scene, Job& job);
    /// A host tile of Rgba.
    Tile thumbnail(const Scene& scene, const std::string& node, int side, Job& job);
    /// With the channel's automatic contrast.
    std::pair<Histogram, Interval> histogram(const Scene& scene, Job& job);
    /// Each channel's value, or those of the visible ones where there are many.
    std::map<Index, double> valuesAt(const Scene& scene, Index x, Index y, Job& job);

    /// What the selected node's Auto parameters come to, and the range of its input's values.
    std::pair<Values, Interval> automaticValues(const Scene& scene, Job& job);

    /// How long the node takes for one plane, judged from what it has computed.
    std::optional<double> secondsPerPlane(const Scene& scene, const std::string& node);

private:
    /// What a frame is painted from.
    struct Sight {
        Plan plan;
        Display display;
        Index z;
        Mapping mapping;              ///< Into the plan's image.
        std::optional<Mapping> place; ///< Into the full image.
        bool fromPyramid = false;
    };

    Sight sightOf(const Scene& scene, int width, int height, Job& job);
    bool isCamera(const Scene& scene, const std::string& node) const;
    /// The scene's plan, in which `node`, if it is a camera, has the given size.
    Plan planFor(const Scene& scene, const std::string& node, int width, int height) const;
    Plan planOfFrame(const Scene& scene) const;
    void paintCells(PlanePainter& painter, const Mapping& mapping, const View& frame, Job& job,
                    const std::function<void()>& afterCell);
    DisplayPath present(const FrameInfo& info);

    std::unique_ptr<Device> device_;
    const Catalog& catalog_;
    FrameTarget& target_;
    bool tryInterop_;
    std::function<void()> pause_;
    Engine engine_;

    Tile frame_;
    std::optional<std::pair<Size, Mapping>> painted_; ///< What the frame holds.
    std::unique_ptr<SharedBuffer> buffer_;
    Index bufferBytes_ = 0;
    double cameraSecondsPerPixel_ = 0;
    std::map<Key, Timing> timings_;
};

} // namespace reticle
