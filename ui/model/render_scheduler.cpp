#include "ui/model/render_scheduler.h"

#include "core/engine/fallback.h"
#include "core/view/frame_renderer.h"
#include "ui/image.h"
#include "ui/model/probe.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

using namespace std::chrono_literals;

/// A frame may finish although a newer one waits; otherwise a steady drag would never show any.
constexpr auto frameGrace = 130ms;
constexpr auto detailsDelay = 25ms;
/// A drag that has stood still for this long is at rest.
constexpr auto dragRest = 200ms;
constexpr int thumbnailSide = 96;

void stop(std::shared_ptr<Progress>& progress, Progress::Clock::duration grace = {}) {
    if (progress) std::exchange(progress, nullptr)->cancel(grace);
}

/// Why a node could not be computed; empty if it could. What is no fault of the node's is thrown on.
QString failureOf(const std::function<void()>& compute) {
    try {
        compute();
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        if (isGpuFault(error)) throw;
        return translated(error.message());
    }
    return {};
}

} // namespace

RenderScheduler::RenderScheduler(Document& document, FrameTarget& target)
    : document_(document), toolkit_(document.toolkit()), target_(target) {
    detailsSoon_.setSingleShot(true);
    detailsSoon_.setInterval(detailsDelay);
    // Not at once, or every quick edit would flicker.
    withdrawSoon_.setSingleShot(true);
    withdrawSoon_.setInterval(noticeableWait);
    refineSoon_.setSingleShot(true);
    connect(&refineSoon_, &QTimer::timeout, this, &RenderScheduler::requestRefining);
    connect(&withdrawSoon_, &QTimer::timeout, this, &RenderScheduler::withdrawOutdated);
    connect(&detailsSoon_, &QTimer::timeout, this, &RenderScheduler::requestDetails);
    connect(&document, &Document::sceneChanged, this, [this] {
        stop(frameProgress_, frameGrace);
        stopAllButFrame();
        detailsSoon_.stop();
        withdrawSoon_.start();
        // One action changes several things, and needs one frame. Unlike a timer, this comes before any repainting.
        drawDue_ = true;
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (drawDue_) redraw();
            },
            Qt::QueuedConnection);
        if (document_.hasImage()) setState(State::Drawing);
    });
    connect(&document, &Document::sourceChanged, this, [this] {
        stop(frameProgress_);
        stop(pickProgress_);
        statuses_.clear();
        details_ = {};
    });
}

RenderScheduler::~RenderScheduler() {
    stop(pickProgress_);
    stop(frameProgress_);
    stopAllButFrame();
    for (auto& [lane, progress] : queries_) stop(progress);
    worker_.submit(CloseLane, [this](Progress&) { renderer_.reset(); });
}

void RenderScheduler::redraw() {
    drawDue_ = false;
    stop(frameProgress_, frameGrace);
    stop(preparingProgress_);
    stop(refineProgress_);
    if (!document_.hasImage()) return;
    const auto draw = [this, scene = document_.scene()](Progress& progress, const Reply& reply) {
        const FrameStatus drawn = renderer_->draw(scene, progress);
        // An outdated frame is still shown, as feedback during a drag.
        QMetaObject::invokeMethod(this, [this, drawn, elapsed = progress.elapsed()] { showFrame(drawn, elapsed); });
        reply([this, drawn] {
            setState(State::Shown);
            if (!drawn.finished()) refineSoon_.start(document_.scene().interacting ? dragRest : 0ms);
        });
    };
    submit(FrameLane, frameProgress_, draw, [this](const QString& reason) { setState(State::Stopped, reason); });
    setState(State::Drawing);
}

void RenderScheduler::cancel() {
    drawDue_ = false;
    stop(frameProgress_);
    stopAllButFrame();
    Q_EMIT cancelled();
    if (state_ != State::Drawing) return;
    setState(State::Stopped, tr("Cancelled. Change a setting, or press F5 to go on."));
    detailsSoon_.stop();
}

void RenderScheduler::probe(std::optional<Box> pixel) {
    if (std::exchange(probedPixel_, pixel) != pixel) requestValues();
}

void RenderScheduler::pick(Point pixel) {
    submit(PickLane, pickProgress_, [this, pixel, scene = document_.scene()](Progress& progress, const Reply& reply) {
        reply([this, place = renderer_->pick(scene, pixel, progress)] { document_.setPicked(place); });
    });
}

void RenderScheduler::cancelPick() {
    stop(pickProgress_);
}

void RenderScheduler::identify(const Box& voxel) {
    const auto transform = document_.toTable();
    if (!measurements() || !transform) return;
    const Table& columns = *document_.plan()[document_.tableNode()].columns;
    if (!columns.hasObjects() && !columns.find("parent_track")) return;
    const Probe probe = probeOf(document_.scene(), document_.plan(), document_.tableNode(), *transform, voxel);
    submit(PickLane, pickProgress_, [this, probe](Progress& progress, const Reply& reply) {
        reply([this, label = renderer_->valuesAt(probe.scene, probe.node, probe.voxel, progress)[0]] {
            Q_EMIT identified(label);
        });
    });
}

void RenderScheduler::setNeighbours(std::vector<Source> neighbours) {
    if (std::ranges::equal(neighbours, neighbours_, {}, &Source::identity, &Source::identity)) return;
    neighbours_ = std::move(neighbours);
    requestPreparing();
}

void RenderScheduler::ask(int lane, const std::function<Answer(const HostReader&)>& question, const Failure& failed) {
    const auto work = [this, question](Progress& progress, const Reply& reply) {
        reply(question(renderer_->hostReader(progress)));
    };
    submit(lane, queries_[lane], work, failed);
}

void RenderScheduler::withdraw(int lane) {
    stop(queries_[lane]);
}

void RenderScheduler::askFirst(const std::function<Answer(const HostReader&)>& question, const Failure& failed) {
    stopAllButFrame();
    ask(FirstLane, question, failed);
    // This begins the details anew afterwards, and shows the progress meanwhile.
    redraw();
}

void RenderScheduler::withdrawFirst() {
    withdraw(FirstLane);
}

const Progress* RenderScheduler::progress() const {
    return state_ == State::Drawing ? frameProgress_.get() : lastFrame_.partial ? refineProgress_.get() : nullptr;
}

NodeStatus RenderScheduler::statusOf(const std::string& node) const {
    const auto found = statuses_.find(node);
    return found == statuses_.end() ? NodeStatus{} : found->second;
}

QString RenderScheduler::problemOf(const std::string& node) const {
    const Step* step = document_.graph().has(node) ? document_.stepOf(node) : nullptr;
    if (!step || !step->error) return statusOf(node).failure;
    // An error begins with the name of its node, which may be an earlier one.
    Message error = *step->error;
    for (const Node& other : document_.graph().nodes)
        error = error.replacing(other.name, document_.titleOf(other.name).toStdString());
    const QString text = translated(error),
                  own = translated(Message(TR("core", "%1: %2"), document_.titleOf(node).toStdString(), ""));
    return text.startsWith(own) ? text.mid(own.size()) : text;
}

const Measurements* RenderScheduler::measurements() const {
    const std::string node = document_.tableNode();
    if (node.empty()) return nullptr;
    const Step& step = document_.plan()[node];
    const Index time = document_.scene().crosshairIn(step.image.size).t.begin;
    return measurements_.key == step.key && measurements_.time == time ? &measurements_ : nullptr;
}

void RenderScheduler::submit(int lane, std::shared_ptr<Progress>& current,
                             std::function<void(Progress&, const Reply&)> work, Failure failed) {
    stop(current);
    // The Progress exists only after submitting; replies come later, on this thread, and can then compare it.
    const auto self = std::make_shared<std::shared_ptr<Progress>>();
    const Reply reply = [this, &current, self](std::function<void()> deliver) {
        QMetaObject::invokeMethod(this, [&current, self, deliver = std::move(deliver)] {
            if (current == *self) deliver();
        });
    };
    *self = current =
        worker_.submit(lane, [this, reply, work = std::move(work), failed = std::move(failed)](Progress& progress) {
            try {
                progress.check();
                work(progress, reply);
            } catch (const Cancelled&) {
                return;
            } catch (const std::exception& error) {
                // Not at once: a probe runs inside a frame, which is still using the device.
                if (isGpuFault(error))
                    worker_.submit(OpenLane,
                                   [this, message = cpuTakesOver(error)](Progress&) { fallBackOnWorker(message); });
                else if (failed)
                    reply([failed, cause = explain(error)] { failed(translated(cause)); });
            }
        });
    if (lane > ProbeLane && lane < HighLanes) Q_EMIT needsDevice();
}

void RenderScheduler::setState(State state, const QString& stopReason) {
    if (state == state_ && stopReason == stopReason_) return;
    state_ = state;
    stopReason_ = stopReason;
    if (state == State::Shown) requestValues();
    if (state != State::Drawing) detailsSoon_.start();
    Q_EMIT stateChanged();
}

void RenderScheduler::stopAllButFrame() {
    for (auto* progress : {&detailsProgress_, &probeProgress_, &preparingProgress_, &refineProgress_}) stop(*progress);
    refineSoon_.stop();
}

void RenderScheduler::showFrame(const FrameStatus& drawn, Progress::Clock::duration elapsed) {
    lastFrame_ = drawn;
    frameSeconds_ = std::chrono::duration<double>(elapsed).count();
    Q_EMIT frameDrawn();
}

void RenderScheduler::requestRefining() {
    // The editors should not wait for a slow pass.
    if (detailsSoon_.isActive()) {
        detailsSoon_.stop();
        requestDetails();
    }
    const auto refine = [this, scene = document_.scene()](Progress& progress, const Reply& reply) {
        const FrameStatus drawn = renderer_->refine(scene, progress);
        reply([this, drawn, elapsed = progress.elapsed()] {
            refineProgress_.reset();
            if (!drawn.finished()) requestRefining();
            const bool wasPartial = lastFrame_.partial;
            showFrame(drawn, elapsed);
            if (!wasPartial) return;
            // The details were computed from the preview, or not at all.
            detailed_.reset();
            detailsSoon_.start();
            requestValues();
        });
    };
    submit(RefineLane, refineProgress_, refine, [this](const QString& reason) {
        refineProgress_.reset();
        setState(State::Stopped, reason);
    });
}

void RenderScheduler::withdrawOutdated() {
    if (!document_.hasImage() || document_.scene().interacting) return;
    for (auto& [node, status] : statuses_) {
        if (!document_.graph().has(node) || status.key == document_.stepOf(node)->key) continue;
        status = {.thumbnail = status.thumbnail, .outdated = true};
        detailed_.reset();
    }
    Q_EMIT nodeStatusChanged();
    if (details_.key == document_.stepOf(document_.shown())->key) return;
    details_ = {};
    Q_EMIT detailsChanged();
}

void RenderScheduler::requestValues() {
    stop(probeProgress_);
    if (!probedPixel_ || state_ == State::Stopped || !document_.shownImage()) return;
    // Slow thumbnails give way, and go on afterwards from what the cache holds. A pass for a table would begin anew.
    const bool inLongPass = lastFrame_.isPreview() && !document_.tableNode().empty() && !measurements();
    if (!inLongPass && detailsProgress_ && detailsPending() && detailsProgress_->elapsed() > frameGrace) {
        stop(detailsProgress_);
        detailsSoon_.start();
    }
    const auto read = [this, probes = probesAt(document_, *probedPixel_), pixel = *probedPixel_](Progress& progress,
                                                                                                 const Reply& reply) {
        std::vector<Reading> sides;
        for (const Probe& probe : probes)
            sides.push_back(
                {probe.name, probe.image, renderer_->valuesAt(probe.scene, probe.node, probe.voxel, progress)});
        reply([this, pixel, sides] { Q_EMIT probed(pixel, sides); });
    };
    submit(ProbeLane, probeProgress_, read);
}

void RenderScheduler::requestDetails() {
    const Scene& scene = document_.scene();
    requestPreparing();
    if (!document_.hasImage() || hasDetailsFor(scene) || (scene.interacting && document_.camera())) return;
    const auto describe = [this, scene, plan = document_.plan(), measuring = document_.tableNode(),
                           drawn = state_ == State::Shown](Progress& progress, const Reply& reply) {
        Details details{.node = scene.graph.output,
                        .selected = scene.selected,
                        .key = plan[scene.graph.output].key,
                        .layer = scene.layer};
        if (drawn) {
            std::tie(details.histogram, details.automaticRange) = renderer_->histogram(scene, progress);
            details.statistics = renderer_->statistics(scene, progress);
        }
        reply([this, details] {
            detailed_.reset();
            details_ = details;
            Q_EMIT detailsChanged();
        });
        if (!measuring.empty()) measure(scene, plan, measuring, progress, reply);
        if (scene.interacting) return;
        describeNodes(scene, plan, progress, reply);
        reply([this, scene] {
            detailed_ = scene;
            std::erase_if(statuses_, [&](const auto& entry) { return !scene.graph.has(entry.first); });
            requestPreparing();
        });
    };
    submit(DetailsLane, detailsProgress_, describe);
}

void RenderScheduler::requestPreparing() {
    stop(preparingProgress_);
    if (neighbours_.empty() || state_ != State::Shown || detailsPending() || document_.scene().interacting) return;
    std::vector<Scene> scenes;
    for (const Source& source : neighbours_) scenes.push_back(document_.sceneAfterStepTo(source));
    const auto prepare = [this, scenes](Progress& progress, const Reply& reply) {
        for (const Scene& scene : scenes) renderer_->prepare(scene, progress);
        reply([this] { preparingProgress_.reset(); });
    };
    // The error is reported when the user steps to that image.
    submit(PreparingLane, preparingProgress_, prepare, [this](const QString&) { preparingProgress_.reset(); });
}

void RenderScheduler::measure(const Scene& scene, const Plan& plan, const std::string& node, Progress& progress,
                              const Reply& reply) {
    Measurements made{plan[node].key, scene.crosshairIn(plan[node].image.size).t.begin};
    made.failure = failureOf([&] {
        if (const Node& own = *scene.graph.find(node); own.filter == "where")
            made.ungated = renderer_->table(scene, own.firstInput(), progress);
        made.table = renderer_->table(scene, node, progress);
    });
    reply([this, made] {
        measurements_ = made;
        Q_EMIT measured();
    });
}

void RenderScheduler::describeNodes(const Scene& scene, const Plan& plan, Progress& progress, const Reply& reply) {
    const auto describe = [&](const std::string& node) {
        NodeStatus status{.key = plan[node].key};
        status.failure = failureOf([&] {
            status.thumbnail = toImage(renderer_->thumbnail(scene, node, thumbnailSide, progress));
            status.seconds = renderer_->secondsPerPlane(scene, node, progress);
        });
        reply([this, node, status] {
            statuses_[node] = status;
            Q_EMIT nodeStatusChanged();
        });
    };
    describe(sourceName);
    // Cameras come last, since they need a whole volume and would keep the other nodes waiting.
    for (const bool cameras : {false, true})
        for (const Node& node : scene.graph.nodes)
            if (toolkit_.catalog[node.filter].isCamera() == cameras) describe(node.name);
}

bool RenderScheduler::hasDetailsFor(const Scene& scene) const {
    const auto essentials = [](const Scene& s) {
        return std::tuple_cat(
            std::tie(s.source.reader, s.graph, s.selected, s.orthoCamera, s.z, s.t, s.channel, s.layer),
            std::tuple(s.source.others.size()));
    };
    return detailed_ && essentials(*detailed_) == essentials(scene) && details_.node == scene.graph.output;
}

} // namespace reticle::ui
