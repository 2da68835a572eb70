#include "core/viewer.h"

#include "core/pyramid.h"
#include "core/thumbnail.h"

namespace reticle {
namespace {

using namespace std::chrono_literals;

/// How often a slow frame shows what it has so far.
constexpr auto progressInterval = 100ms;
constexpr double dragFrameSeconds = 0.05;
constexpr size_t mostTimings = 100'000;

Box onPlane(Box box, const Scene& scene, const Size& size) {
    box.z = Range::at(std::min(scene.z, size.z - 1));
    box.t = Range::at(std::min(scene.t, size.t - 1));
    return box;
}

} // namespace

Viewer::Viewer(std::unique_ptr<Device> device, const Catalog& catalog, FrameTarget& target, bool tryInterop,
               std::function<void()> pause)
    : device_(std::move(device)),
      catalog_(catalog),
      target_(target),
      tryInterop_(tryInterop && !device_->traits().usesHostMemory),
      pause_(std::move(pause)),
      engine_(*device_, device_->traits().memory) {}

Viewer::~Viewer() {
    buffer_.reset();
    target_.releaseBuffer();
}

Drawn Viewer::draw(const Scene& scene, Job& job) {
    const std::string& node = scene.graph.output;
    const bool camera = isCamera(scene, node);
    FrameInfo info{scene.viewport.width, scene.viewport.height};
    const double fullSeconds = cameraSecondsPerPixel_ * info.width * info.height;
    const int shrink =
        camera && scene.interacting ? std::clamp(int(std::ceil(std::sqrt(fullSeconds / dragFrameSeconds))), 1, 6) : 1;
    info = {int(divideUp(info.width, shrink)), int(divideUp(info.height, shrink))};

    const Sight sight = sightOf(scene, info.width, info.height, job);
    const Port port(sight.plan, node);
    const Mapping& mapping = sight.mapping;
    info.mapping = sight.place;
    PlanePainter painter(engine_, port, sight.display, sight.z, scene.t, job);
    const Job::Stage painting(job, job.progress(), 1);

    // While the view stands still, new cells replace old ones, so a slow edit sweeps over the last picture.
    const Box frameBox{{0, info.width}, {0, info.height}};
    const std::pair layout(port.image().size, mapping);
    const bool resized = frame_.box != frameBox;
    if (resized) frame_ = device_->allocate(frameBox, SampleType::UInt32);
    if (resized || painted_ != layout) device_->clear(frame_);
    painted_ = layout;

    const auto start = job.elapsed();
    auto nextShow = start + progressInterval;
    paintCells(painter, mapping, frame_, job, [&] {
        if (job.elapsed() < nextShow || (camera && resized)) return;
        present(info);
        nextShow = job.elapsed() + progressInterval;
    });
    const DisplayPath path = present(info);

    if (timings_.size() > mostTimings) timings_.clear();
    for (const auto& [key, timing] : engine_.takeTimings()) {
        if (timing.samples == 0) continue;
        timings_[key] = timing;
        if (camera && key == port.step().key)
            cameraSecondsPerPixel_ = timing.kernelSeconds * double(port.image().size.c) / double(timing.samples);
    }
    return {path, shrink > 1, sight.fromPyramid};
}

void Viewer::prepare(const Scene& scene, Job& job) {
    if (isCamera(scene, scene.graph.output)) return;
    const Viewport& viewport = scene.viewport;
    const Sight sight = sightOf(scene, viewport.width, viewport.height, job);
    const Port port(sight.plan, scene.graph.output);
    const PlanePainter painter(engine_, port, sight.display, sight.z, scene.t, job);
    for (const Box& cell : painter.cells(sight.mapping.toImage(Box{{0, viewport.width}, {0, viewport.height}}))) {
        engine_.stream(port, cell, job, [](const Tile&) {}, {.c = port.image().size.c});
        pause_();
    }
}

Tile Viewer::thumbnail(const Scene& scene, const std::string& node, int side, Job& job) {
    const Plan plan = planFor(scene, node, side, side);
    const Port port(plan, node);
    const Box region = overviewOf(port.image().size);
    // The thumbnail is filled, at the price of the longer side's ends.
    Viewport viewport = Viewport::fitting(port.image(), region, side, side);
    const Size fitted = viewport.mapping(port.image()).toFrame(region).size();
    viewport.zoom *= std::min(double(side) / double(std::min(fitted.x, fitted.y)), 2.0);

    const Tile frame = device_->allocate({{0, side}, {0, side}}, SampleType::UInt32);
    device_->clear(frame);
    PlanePainter painter(engine_, port, scene.graph.displayOf(node), scene.z, scene.t, job);
    paintCells(painter, viewport.mapping(port.image()), frame, job, [] {});
    return device_->download(frame);
}

std::pair<Histogram, Interval> Viewer::histogram(const Scene& scene, Job& job) {
    const Plan plan = planOfFrame(scene);
    const Port port(plan, scene.graph.output);
    const ImageInfo& image = port.image();
    const Range channels = image.colourGroup(std::min(scene.channel, image.colourChannels() - 1));
    return {histogramOf(engine_, port, onPlane(overviewOf(image.size), scene, image.size).with(Axis::C, channels), job),
            automaticRange(engine_, port, channels.begin, job)};
}

std::map<Index, double> Viewer::valuesAt(const Scene& scene, Index x, Index y, Job& job) {
    const Plan plan = planOfFrame(scene);
    const Port port(plan, scene.graph.output);
    const ImageInfo& image = port.image();
    const std::vector<Index> visible = scene.graph.displayOf(scene.graph.output).visibleChannels(image);
    std::map<Index, double> values;
    for (Index c = 0; c < image.size.c; ++c) {
        if (image.size.c > Display::mostVisible && std::ranges::count(visible, c) == 0) continue;
        const Box box = onPlane({Range::at(x), Range::at(y), {}, Range::at(c)}, scene, image.size);
        if (image.box().contains(box))
            values[c] = device_->download(engine_.pull(port, box, job, Keep::No)).at(x, y, box.z.begin, c, box.t.begin);
    }
    return values;
}

std::pair<Values, Interval> Viewer::automaticValues(const Scene& scene, Job& job) {
    const Node* node = scene.graph.find(scene.selected);
    if (!node || node->bypassed) return {};
    const Plan plan = planFor(scene, node->name, scene.viewport.width, scene.viewport.height);
    if (plan[node->name].error) return {};
    const Port port(plan, node->name), input = port.input(0);
    const Index channel = std::min(scene.channel, input.image().colourChannels() - 1);
    return {engine_.automaticValues(port, channel, std::min(scene.t, input.image().size.t - 1), job),
            automaticRange(engine_, input, channel, job)};
}

std::optional<double> Viewer::secondsPerPlane(const Scene& scene, const std::string& node) {
    // The frame's own figure, from more pixels, beats that of a sample or a thumbnail.
    for (const auto& [key, timing] : engine_.takeTimings())
        if (timing.samples > timings_[key].samples) timings_[key] = timing;
    const Plan plan = planFor(scene, node, scene.viewport.width, scene.viewport.height);
    const Step& step = plan[node];
    const auto found = timings_.find(step.key);
    if (found == timings_.end() || found->second.samples == 0) return std::nullopt;
    const Size& size = step.image.size;
    return found->second.kernelSeconds * double(size.x * size.y * size.c) / double(found->second.samples);
}

Viewer::Sight Viewer::sightOf(const Scene& scene, int width, int height, Job& job) {
    const std::string& node = scene.graph.output;
    Sight sight{planFor(scene, node, width, height), scene.graph.displayOf(node), scene.z};
    const Port port(sight.plan, node);
    if (isCamera(scene, node)) return sight;
    sight.place = sight.mapping = scene.viewport.mapping(port.image());
    // Filters work in the full image's pixels, so only the source itself can be shown from its pyramid.
    if (port.index != 0) return sight;
    const Level level = levelFor(scene.graph.corrections.appliedTo(scene.source), sight.mapping);
    if (!level.isCoarse()) return sight;

    // The contrast must not change with the zoom.
    for (const Index channel : sight.display.visibleChannels(port.image()))
        if (auto& range = sight.display.channels[channel].range; !range)
            range = automaticRange(engine_, port, channel, job);
    sight.plan.steps.front() = sourceStep(level.source);
    sight.mapping = level.scaled(sight.mapping);
    sight.z = level.planeAt(sight.z);
    sight.fromPyramid = true;
    return sight;
}

bool Viewer::isCamera(const Scene& scene, const std::string& node) const {
    const Node* found = scene.graph.find(node);
    return found && !found->bypassed && catalog_[found->filter].isCamera();
}

Plan Viewer::planFor(const Scene& scene, const std::string& node, int width, int height) const {
    Graph graph = scene.graph;
    if (isCamera(scene, node)) {
        Node& camera = graph[node];
        camera.values[catalog_[camera.filter].withRole(Role::Width)->key] = double(width);
        camera.values[catalog_[camera.filter].withRole(Role::Height)->key] = double(height);
    }
    return {graph, catalog_, scene.source};
}

Plan Viewer::planOfFrame(const Scene& scene) const {
    return planFor(scene, scene.graph.output, scene.viewport.width, scene.viewport.height);
}

void Viewer::paintCells(PlanePainter& painter, const Mapping& mapping, const View& frame, Job& job,
                        const std::function<void()>& afterCell) {
    const std::vector<Box> cells = painter.cells(mapping.toImage(frame.box));
    for (size_t i = 0; i < cells.size(); ++i) {
        const auto stage = job.part(i, cells.size());
        painter.paint(cells[i], mapping, frame);
        if (i + 1 < cells.size()) afterCell();
        pause_();
    }
}

DisplayPath Viewer::present(const FrameInfo& info) {
    if (tryInterop_ && frame_.bytes() > bufferBytes_) {
        buffer_.reset();
        bufferBytes_ = frame_.bytes();
        // Only trying tells whether the display is on this device.
        if (const unsigned id = target_.makeBuffer(bufferBytes_)) buffer_ = device_->share(id);
        tryInterop_ = buffer_ != nullptr;
    }
    if (!tryInterop_) {
        target_.presentPixels(device_->download(frame_), info);
        return DisplayPath::HostCopy;
    }
    buffer_->fill(frame_);
    target_.presentBuffer(info);
    return DisplayPath::Interop;
}

} // namespace reticle
