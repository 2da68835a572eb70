#pragma once

#include <QImage>
#include <QTimer>

#include "core/base/worker.h"
#include "core/operation/table.h"
#include "core/view/frame_status.h"
#include "ui/model/document.h"

namespace reticle {
class FrameRenderer;
}

namespace reticle::ui {

/// Work shows its progress once it has taken this long.
inline constexpr std::chrono::milliseconds noticeableWait(250);

/// A node's thumbnail, computing time and error.
struct NodeStatus {
    QImage thumbnail;
    std::optional<double> seconds;
    QString failure;
    Key key; ///< Of the step that it is about.
    bool outdated = false;
};

/// What the editors and the display panel need to know of the pixels.
struct Details {
    std::string node, selected;
    Key key; ///< Of the shown node's step.
    Histogram histogram;
    Interval automaticRange;     ///< Of the histogram's channel.
    NodeStatistics statistics;   ///< Of the selected node.
    std::optional<size_t> layer; ///< The one that the histogram is of.
};

/// A node's table at one time point.
struct Measurements {
    Key key; ///< Of its step.
    Index time = 0;
    std::shared_ptr<const Table> table;
    QString failure;                      ///< Why there is none.
    std::shared_ptr<const Table> ungated; ///< For a `where` node, its input's.
};

/// A voxel's values by channel, in the shown node, in a layer, or on one side of a comparison.
struct Reading {
    QString name;
    ImageInfo image;
    std::map<Index, double> values;
};

/// Keeps the frames, thumbnails and histogram in step with the document, on a thread that owns the device. The choice
/// of device is in render_scheduler_devices.cpp.
class RenderScheduler : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Drawing, Shown, Stopped };

    RenderScheduler(Document& document, FrameTarget& target);
    ~RenderScheduler() override;

    /// Takes what --device does. If the device fails, now or later, the CPU takes over with a message.
    void useDevice(const std::string& id, bool tryInterop = true);
    /// The same for the first device, but the CPU draws until that has started.
    void start(const std::string& id, bool tryInterop);
    void redraw();
    void cancel();
    /// Asks for the values of a voxel, now and after every change.
    void probe(std::optional<Box> pixel);
    /// Moves the crosshair to what the camera shows at a pixel of its pane.
    void pick(Point pixel);
    void cancelPick();
    /// Asks which object of the table holds the voxel.
    void identify(const Box& voxel);

    /// The images that may come next. Their frames are computed into the cache when nothing else is to do.
    void setNeighbours(std::vector<Source> neighbours);
    bool preparing() const { return preparingProgress_ != nullptr; }

    /// Of a background query: see AsyncQuery.
    enum class Priority { High, Low };
    /// A lane of the worker for one query. It comes after the frame's, and after those that were taken before.
    int newLane(Priority priority) {
        return (priority == Priority::High ? int(HighLanes) : int(LowLanes)) + lanesTaken_++;
    }
    using Answer = std::function<void()>;
    using Failure = std::function<void(const QString&)>;
    /// The answer that the question returns is called on this thread, unless the lane has been asked or withdrawn
    /// since.
    void ask(int lane, const std::function<Answer(const HostReader&)>& question, const Failure& failed);
    void withdraw(int lane);
    /// The same, ahead of the frames and the details, for work that the user's next step waits for.
    void askFirst(const std::function<Answer(const HostReader&)>& question, const Failure& failed);
    void withdrawFirst();

    State state() const { return state_; }
    /// Why the state is Stopped.
    const QString& stopReason() const { return stopReason_; }
    /// The frame that is being drawn, or that is to replace a preview.
    const Progress* progress() const;
    /// Whether a preview or a camera's picture is shown, and is still getting better.
    bool refining() const { return refineProgress_ || refineSoon_.isActive(); }
    bool detailsPending() const { return !hasDetailsFor(document_.scene()); }

    /// Its id is empty while the first one starts.
    const Device::Traits& device() const { return device_; }
    /// The device choice as given. If it names several devices, saves and batches use them all.
    const std::string& choice() const { return choice_; }
    const FrameStatus& lastFrame() const { return lastFrame_; }
    /// From the request to the frame's arrival.
    double frameSeconds() const { return frameSeconds_; }
    const Details& details() const { return details_; }
    NodeStatus statusOf(const std::string& node) const;
    /// What is wrong with the node, as far as is known.
    QString problemOf(const std::string& node) const;
    /// Of the document's tableNode(), as it is now; nothing while they are being made.
    const Measurements* measurements() const;

Q_SIGNALS:
    void stateChanged();
    /// Emitted when work is requested that background queries should give way to.
    void needsDevice();
    void cancelled();
    void frameDrawn();
    void deviceChanged();
    void devicesListed(const reticle::Devices::Listing& listing);
    void deviceFailed(const QString& message);
    void detailsChanged();
    void nodeStatusChanged();
    void measured();
    /// 0 stands for none.
    void identified(double label);
    void probed(const reticle::Box& pixel, const std::vector<reticle::ui::Reading>& sides);

private:
    enum Lane { OpenLane, ProbeLane, PickLane, FirstLane, FrameLane, DetailsLane, ListLane, HighLanes };
    /// These come after those of the queries.
    enum LateLane {
        LowLanes = 1 << 20,
        RefineLane = 1 << 21,
        PreparingLane = RefineLane + 1,
        CloseLane = RefineLane + 2
    };
    /// Hands a result to the GUI thread, which drops it if newer work has been asked for in the lane.
    using Reply = std::function<void(std::function<void()>)>;

    void submit(int lane, std::shared_ptr<Progress>& current, std::function<void(Progress&, const Reply&)> work,
                Failure failed = {});
    void setState(State state, const QString& stopReason = {});
    void stopAllButFrame();
    void showFrame(const FrameStatus& drawn, Progress::Clock::duration elapsed);
    void requestRefining();
    void requestDetails();
    void requestPreparing();
    void withdrawOutdated();
    void requestValues();
    void measure(const Scene& scene, const Plan& plan, const std::string& node, Progress& progress, const Reply& reply);
    void describeNodes(const Scene& scene, const Plan& plan, Progress& progress, const Reply& reply);
    bool hasDetailsFor(const Scene& scene) const;
    void listDevices();
    void makeRenderer(const std::string& id, bool tryInterop);
    void openOnWorker(const std::string& id, bool tryInterop);
    void fallBackOnWorker(const Message& message);

    Document& document_;
    const Toolkit& toolkit_;
    FrameTarget& target_;
    bool drawDue_ = false, deviceChosen_ = false;
    QTimer detailsSoon_, withdrawSoon_, refineSoon_;

    State state_ = State::Idle;
    QString stopReason_;
    Device::Traits device_;
    std::string choice_;
    FrameStatus lastFrame_;
    double frameSeconds_ = 0;
    Details details_;
    Measurements measurements_;
    std::optional<Scene> detailed_;
    std::map<std::string, NodeStatus> statuses_;
    std::optional<Box> probedPixel_;
    std::shared_ptr<Progress> frameProgress_, detailsProgress_, probeProgress_, preparingProgress_, refineProgress_,
        pickProgress_;
    std::map<int, std::shared_ptr<Progress>> queries_;
    int lanesTaken_ = 0;
    std::vector<Source> neighbours_;

    std::unique_ptr<FrameRenderer> renderer_; ///< Only the worker touches it.
    Worker worker_;
    std::jthread starter_;
};

} // namespace reticle::ui
