#include "core/viewer.h"

#include "core/error.h"
#include "core/panes.h"
#include "core/table_export.h"
#include "core/thumbnail.h"

namespace reticle {
namespace {

using namespace std::chrono_literals;

/// How often a slow frame shows what it has so far.
constexpr auto progressInterval = 100ms;
constexpr size_t mostTimings = 100'000;
/// Of a camera's picture that is only looked into.
constexpr int glimpseSide = 96, glimpseSamples = 6;
/// A pass over more samples than this takes too long to wait for. On a GPU it is the reading that does.
constexpr Index hasteOnCpu = Index(1) << 26, hasteOnGpu = Index(1) << 27;

} // namespace

Viewer::Viewer(std::unique_ptr<Device> device, const Catalog& catalog, FrameTarget& target, bool tryInterop,
               std::function<void()> pause)
    : device_(std::move(device)),
      catalog_(catalog),
      target_(target),
      tryInterop_(tryInterop && !device_->traits().usesHostMemory),
      pause_(std::move(pause)),
      engine_(*device_, device_->traits().memory),
      camera_(engine_, catalog, device_->traits().usesHostMemory ? 1e-6 : 1e-8) {}

Viewer::~Viewer() {
    buffer_.reset();
    target_.releaseBuffer();
}

Drawn Viewer::draw(const Scene& scene, Job& job) {
    nextShow_ = Job::Clock::now() + progressInterval;
    drawn_ = {};
    if (!scene.camera(catalog_)) return drawn_ = drawPlane(scene, job);
    const Plan plan = planOf(scene);
    const double slicesShare = scene.isOrtho() ? 0.7 : 0;
    if (scene.isOrtho()) {
        const Job::Stage slices(job, 0, slicesShare);
        drawSlices(scene, plan, job);
    }
    const Job::Stage camera(job, slicesShare, 1);
    return drawCamera(scene, plan, false, job);
}

Drawn Viewer::refine(const Scene& scene, Job& job) {
    if (scene.camera(catalog_)) return drawCamera(scene, planOf(scene), true, job);
    try {
        nextShow_ = Job::Clock::now() + progressInterval;
        drawn_ = drawExcerpt(scene, excerptFor(scene), job);
    } catch (const OverBudget& error) {
        drawn_.shortfall = error.message();
    }
    return drawn_;
}

void Viewer::prepare(const Scene& scene, Job& job) {
    if (scene.camera(catalog_)) return;
    inHaste([&] {
        const Viewport& viewport = scene.viewport;
        const Sight sight = sightOf(scene, excerptFor(scene), job);
        const Port under(sight.slice.plan, sight.slice.look.node);
        const PlanePainter painter = sight.slice.painter(engine_, scene.t, job);
        for (const Box& cell : painter.cells(sight.mapping.toImage(Box{{0, viewport.width}, {0, viewport.height}}))) {
            engine_.stream(under, cell, job, [](const Tile&) {}, {.c = under.image().size.c});
            pause_();
        }
    });
}

Tile Viewer::thumbnail(const Scene& scene, const std::string& node, int side, Job& job) {
    const Tile frame = device_->allocate({{0, side}, {0, side}}, SampleType::UInt32);
    // At this size, outlines and what lies under them would be a blur.
    Graph plain = scene.graph;
    plain.labels = {"", LabelDisplay::Style::Fill};
    glance(scene, quickPlanOf(scene, node, side), node, [&](const Plan& plan, Index z) {
        const ImageInfo& image = Port(plan, node).image();
        const Box region = overviewOf(image.size);
        // The thumbnail is filled, at the price of the longer side's ends.
        Viewport viewport = Viewport::fitting(image, region, side, side);
        const Size fitted = viewport.mapping(image).toFrame(region).size();
        viewport.zoom *= std::min(double(side) / double(std::min(fitted.x, fitted.y)), 2.0);
        device_->clear(frame);
        PlanePainter(engine_, plan, Look::of(plain, plan, node), z, scene.t, job)
            .paintAll(viewport.mapping(image), frame, Keep::Yes, pause_);
    });
    pause_();
    return device_->download(frame);
}

std::pair<Histogram, Interval> Viewer::histogram(const Scene& scene, Job& job) {
    const Plan whole = quickPlanOf(scene, scene.graph.output, glimpseSide);
    const std::string node = Look::of(scene.graph, whole, scene.graph.output).node;
    std::pair<Histogram, Interval> result;
    glance(scene, whole, node, [&](const Plan& plan, Index z) {
        const Port port(plan, node);
        const ImageInfo& image = port.image();
        const Box overview = overviewOf(image.size);
        const Range channels = image.colourGroup(std::min(scene.channel, image.colourChannels() - 1));
        const Range plane = Range::at(std::clamp<Index>(z, 0, image.size.z - 1));
        result = {
            histogramOf(engine_, port, {overview.x, overview.y, plane, channels, scene.crosshairIn(image.size).t}, job),
            automaticRange(engine_, port, channels.begin, job)};
    });
    return result;
}

std::map<Index, double> Viewer::valuesAt(const Scene& scene, Box voxel, Job& job) {
    const Plan plan = planOf(scene);
    const Node* camera = scene.camera(catalog_);
    const std::string node = camera ? cameraInView(scene, catalog_).inputs.front() : scene.graph.output;
    const Port port(plan, node);
    const ImageInfo& image = port.image();
    const std::vector<Index> visible = scene.graph.displayOf(node).visibleChannels(image);
    std::map<Index, double> values;
    const auto read = [&] {
        for (Index c = 0; c < image.size.c; ++c) {
            if (image.size.c > Display::mostVisible && std::ranges::count(visible, c) == 0) continue;
            voxel.c = Range::at(c);
            if (image.box().contains(voxel))
                values[c] = device_->download(engine_.pull(port, voxel, job, Keep::No))
                                .at(voxel.x.begin, voxel.y.begin, voxel.z.begin, c, voxel.t.begin);
        }
    };
    if (!drawn_.isPreview())
        read();
    else if (!inHaste(read))
        values.clear();
    return values;
}

std::shared_ptr<const Table> Viewer::table(const Scene& scene, const std::string& node, Job& job) {
    const Plan plan = planOf(scene);
    const Port port(plan, node);
    engine_.requireRoom(port);
    return tableOf(engine_, port, scene.crosshairIn(port.image().size).t.begin, job);
}

std::optional<Triple> Viewer::pick(const Scene& scene, Point pixel, Job& job) {
    const Shot shot(planOf(scene), cameraInView(scene, catalog_), catalog_, cameraPane(scene).size());
    const Index time = scene.crosshairIn(shot.port().image().size).t.begin;
    std::optional<Triple> place;
    engine_.ask(shot.port(), job, [&](Context& context) { place = shot.operation().pick(context, pixel, time); });
    return place;
}

Insight Viewer::insight(const Scene& scene, Job& job) {
    const Node* node = scene.graph.find(scene.selected);
    if (!node || node->bypassed) return {};
    Plan plan = planOf(scene);
    if (node == scene.camera(catalog_))
        plan = Shot(plan, cameraInView(scene, catalog_), catalog_, cameraPane(scene).size()).plan;
    if (plan[node->name].error) return {};
    const Port port(plan, node->name),
        input(plan, plan[node->name].helpers > 0 ? plan.indexOf(node->firstInput()) : port.step().inputs.front());
    const Index channel = std::min(scene.channel, input.image().colourChannels() - 1);
    Insight insight;
    const auto findValues = [&] {
        insight.automatic = engine_.automaticValues(port, channel, std::min(scene.t, input.image().size.t - 1), job);
    };
    // A preview's levels would pass for the real ones, so these stay unknown until they are.
    if (drawn_.isPreview())
        inHaste(findValues);
    else
        findValues();
    if (!inHaste([&] { insight.inputRange = automaticRange(engine_, input, channel, job); }))
        glance(scene, plan, node->firstInput(), [&](const Plan& quick, Index) {
            insight.inputRange = automaticRange(engine_, {quick, node->firstInput()}, channel, job);
        });
    if (const auto* camera = dynamic_cast<const CameraOperation*>(port.step().operation.get()))
        engine_.ask(port, job, [&](Context& context) { insight.layerHistograms = camera->histograms(context); });
    return insight;
}

std::optional<double> Viewer::secondsPerPlane(const Scene& scene, const std::string& node) {
    // The frame's own figure, from more pixels, beats that of a sample or a thumbnail.
    for (const auto& [key, timing] : engine_.takeTimings())
        if (timing.samples > timings_[key].samples) timings_[key] = timing;
    const Plan plan = planOf(scene);
    if (const Node* camera = scene.camera(catalog_); camera && camera->name == node)
        return camera_.secondsFor(
            Shot(plan, cameraInView(scene, catalog_), catalog_, cameraPane(scene).size()).plan[node].key);
    std::optional<double> seconds;
    for (const Port& own : Port(plan, node).ownSteps()) {
        const Timing timing = timings_.contains(own.step().key) ? timings_[own.step().key] : Timing{};
        const Size& size = own.image().size;
        if (timing.samples > 0)
            seconds =
                seconds.value_or(0) + timing.kernelSeconds * double(size.x * size.y * size.c) / double(timing.samples);
    }
    return seconds;
}

Plan Viewer::quickPlanOf(const Scene& scene, const std::string& node, int side) const {
    if (!isCamera(scene.graph, node, catalog_)) return planOf(scene);
    const Node& camera = *scene.graph.find(node);
    const Shot shot(planOf(scene), camera, catalog_, {side, side});
    if (shot.operation().samples() <= glimpseSamples) return shot.plan;
    return Shot(shot.plan, camera, catalog_, {side, side}, glimpseSamples).plan;
}

bool Viewer::inHaste(const std::function<void()>& work) {
    return engine_.inHaste(device().usesHostMemory ? hasteOnCpu : hasteOnGpu, work);
}

void Viewer::glance(const Scene& scene, const Plan& plan, const std::string& node,
                    const std::function<void(const Plan&, Index)>& work) {
    if (isCamera(scene.graph, node, catalog_)) {
        work(plan, scene.z);
    } else if (!inHaste([&] { work(plan, scene.z); })) {
        const Port port(plan, node);
        const Size& size = port.image().size;
        const Box middle =
            Box{Range::at(size.x / 2), Range::at(size.y / 2), scene.crosshairIn(size).z}.grown({512, 512});
        const Preview preview(scene, catalog_, plan, excerptAround(port, intersection(middle, port.image().box())));
        work(preview.plan, preview.planeAt(middle.z.begin, node));
    }
}

std::optional<Excerpt> Viewer::excerptFor(const Scene& scene) const {
    const Plan plan = planOf(scene);
    const Port port(plan, scene.graph.output);
    return excerptForZoom(scene, port, scene.viewport.mapping(port.image()));
}

Viewer::Sight Viewer::sightOf(const Scene& scene, const std::optional<Excerpt>& excerpt, Job& job) {
    const std::string& node = scene.graph.output;
    const Plan plan = planOf(scene);
    const ImageInfo& image = Port(plan, node).image();
    Look look = Look::of(scene.graph, plan, node);
    const Mapping mapping = scene.viewport.mapping(image);
    const Index z = scene.crosshairIn(image.size).z.begin;
    if (!excerpt) return {{engine_, catalog_, plan, look, {Axis::Z, z, scene.slab}, job}, mapping};

    // The contrast should not change with the zoom.
    inHaste([&] { look.display = settled(look.display, engine_, {plan, look.node}, job); });
    const Preview preview(scene, catalog_, plan, *excerpt);
    return {{engine_, catalog_, preview.plan, look, {Axis::Z, preview.planeAt(z, node), scene.slab}, job},
            preview.scaled(mapping, node)};
}

Drawn Viewer::drawPlane(const Scene& scene, Job& job) {
    camera_.leave();
    const std::optional<Excerpt> excerpt = excerptFor(scene);
    Drawn drawn;
    if (inHaste([&] { drawn = drawExcerpt(scene, excerpt, job); })) return drawn;

    const Plan plan = planOf(scene);
    const Port port(plan, scene.graph.output);
    const Viewport& viewport = scene.viewport;
    Box seen = viewport.mapping(port.image()).toImage(Box{{0, viewport.width}, {0, viewport.height}});
    seen = intersection(seen, port.image().box()).with(Axis::Z, scene.crosshairIn(port.image().size).z);
    // A question that is served meanwhile must not begin the long pass.
    drawn_.partial = true;
    drawn = drawExcerpt(scene, excerptAround(port, seen.empty() ? Box::whole({}) : seen, excerpt), job);
    drawn.partial = true;
    drawn.shortfall.reset();
    return drawn;
}

Drawn Viewer::drawExcerpt(const Scene& scene, const std::optional<Excerpt>& excerpt, Job& job) {
    const Sight sight = sightOf(scene, excerpt, job);
    const Slice& slice = sight.slice;
    const Viewport& viewport = scene.viewport;
    PlanePainter painter = slice.painter(engine_, scene.t, job);
    const Plan plan = planOf(scene);
    const ImageInfo& image = plan[scene.graph.output].image;
    layOut({viewport.width, viewport.height, viewport.mapping(image)}, image.size, {viewport.mapping(image)});
    painter.paintAll(sight.mapping, frame_, Keep::Yes, [this] { betweenCells(); });
    const Drawn drawn{.path = present(),
                      .coarseness = excerpt ? double(plan.steps.front().image.size.x) / double(excerpt->grid.x) : 1,
                      .shortfall = engine_.shortfall(slice.port())};
    noteTimings();
    return drawn;
}

void Viewer::drawSlices(const Scene& scene, const Plan& plan, Job& job) {
    const std::string& node = scene.graph.output;
    const ImageInfo& volume = Port(plan, node).image();
    const auto panes = Panes(volume, scene).slices;
    layOut({scene.viewport.width, scene.viewport.height}, volume.size,
           {panes[0].mapping, panes[1].mapping, panes[2].mapping});
    for (size_t index = 0; const Pane& pane : panes) {
        const auto stage = job.part(index++, panes.size());
        const Cut cut{pane.normal, scene.crosshairIn(volume.size)[pane.normal].begin, scene.slab};
        const Slice slice(engine_, catalog_, plan, Look::of(scene.graph, plan, node), cut, job);
        slice.painter(engine_, scene.t, job).paintAll(pane.mapping, frame_.crop(pane.frame), Keep::Yes, [this] {
            betweenCells();
        });
        betweenCells();
    }
}

Drawn Viewer::drawCamera(const Scene& scene, const Plan& plan, bool further, Job& job) {
    const CameraView::Pass pass = camera_.begin(scene, plan, further);
    const Port port = pass.shot.port();
    const Size rays = pass.refinement.rays;
    // Alone, a draft is a small frame that the canvas enlarges.
    const Box pane = scene.isOrtho() ? cameraPane(scene) : Box::whole(rays);
    if (!scene.isOrtho()) layOut({int(rays.x), int(rays.y)}, {}, {});
    const Mapping mapping{.step = {double(rays.x) / double(pane.x.size()), double(rays.y) / double(pane.y.size())}};
    const Display display = scene.graph.displayOf(port.step().name);
    // This prepares the volume, which is no part of the time that a ray takes.
    if (!further && !scene.interacting) engine_.automaticValues(port, 0, 0, job);
    noteTimings();
    timings_.erase(port.step().key);
    PlanePainter(engine_, port, display, 0, scene.t, job)
        .paintAll(mapping.placedAt(pane), frame_.crop(pane), pass.keep, pause_);
    const Drawn drawn{.path = present(), .camera = pass.refinement, .shortfall = engine_.shortfall(port)};
    noteTimings();
    camera_.end(pass, timings_[port.step().key].kernelSeconds);
    return drawn;
}

void Viewer::layOut(const FrameInfo& info, Size image, const std::vector<Mapping>& mappings) {
    // While the view stands still, new cells replace old ones, so a slow edit sweeps over the last picture.
    const Box box{{0, info.width}, {0, info.height}};
    const std::pair layout(image, mappings);
    const bool resized = frame_.box != box;
    if (resized) frame_ = device_->allocate(box, SampleType::UInt32);
    if (resized || layout_ != layout) device_->clear(frame_);
    layout_ = layout;
    info_ = info;
}

void Viewer::betweenCells() {
    if (Job::Clock::now() >= nextShow_) {
        present();
        nextShow_ = Job::Clock::now() + progressInterval;
    }
    pause_();
}

void Viewer::noteTimings() {
    if (timings_.size() > mostTimings) timings_.clear();
    for (const auto& [key, timing] : engine_.takeTimings())
        if (timing.samples > 0) timings_[key] = timing;
}

DisplayPath Viewer::present() {
    if (tryInterop_ && frame_.bytes() > bufferBytes_) {
        buffer_.reset();
        bufferBytes_ = frame_.bytes();
        // Only trying tells whether the display is on this device.
        if (const unsigned id = target_.makeBuffer(bufferBytes_)) buffer_ = device_->share(id);
        tryInterop_ = buffer_ != nullptr;
    }
    if (!tryInterop_) {
        target_.presentPixels(device_->download(frame_), info_);
        return DisplayPath::HostCopy;
    }
    buffer_->fill(frame_);
    target_.presentBuffer(info_);
    return DisplayPath::Interop;
}

} // namespace reticle
