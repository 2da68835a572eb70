#include "core/viewer.h"

#include "core/comparison.h"
#include "core/error.h"
#include "core/panes.h"

namespace reticle {
namespace {

using namespace std::chrono_literals;

/// How often a slow frame shows what it has so far.
constexpr auto progressInterval = 100ms;
constexpr size_t mostTimings = 100'000;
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
    if (!scene.camera(catalog_)) return drawn_ = drawPlanes(scene, true, job);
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
        drawn_ = drawPlanes(scene, false, job);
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

bool Viewer::inHaste(const std::function<void()>& work) {
    return engine_.inHaste(device().usesHostMemory ? hasteOnCpu : hasteOnGpu, work);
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

Drawn Viewer::drawPlanes(const Scene& scene, bool hasty, Job& job) {
    camera_.leave();
    const Viewport& viewport = scene.viewport;
    const Plan plan = planOf(scene);
    const ImageInfo& image = Port(plan, scene.graph.output).image();
    const bool subtracts = scene.comparison && scene.comparison->mode == Comparison::Mode::Difference;
    const bool paired = scene.comparison && !subtracts;
    const std::optional<Scene> other = paired ? std::optional(otherSideOf(scene, catalog_)) : std::nullopt;
    std::vector<Mapping> mappings{viewport.mapping(image)};
    if (paired) mappings.push_back(other->viewport.mapping(planOf(*other)[other->graph.output].image));
    // The other side may be smaller than what was there before.
    if (paired && hasty) layout_ = {};
    layOut({viewport.width * (paired ? 2 : 1), viewport.height, mappings.front(), paired}, image.size, mappings);

    const Box pane{{0, viewport.width}, {0, viewport.height}};
    const auto asItIs = [](Slice&) {};
    Drawn drawn = subtracts ? drawDifference(scene, pane, hasty, job)
                  : paired  ? drawPair(scene, *other, pane, hasty, job)
                            : drawSide(scene, pane, hasty, asItIs, job);
    drawn.path = present();
    noteTimings();
    return drawn;
}

Drawn Viewer::drawPair(const Scene& scene, const Scene& other, const Box& pane, bool hasty, Job& job) {
    std::optional<Display> shared;
    ImageInfo first;
    const auto remember = [&](Slice& slice) {
        first = slice.plan[slice.look.node].image;
        if (scene.comparison->sameContrast)
            shared = settled(slice.look.display, engine_, {slice.plan, slice.look.node}, job);
    };
    const auto adopt = [&](Slice& slice) {
        if (shared && canShareContrast(first, slice.plan[slice.look.node].image)) slice.look.display = *shared;
    };
    const auto side = [&](const Scene& which, Index half, const Adjust& adjust) {
        const auto stage = job.part(half, 2);
        return drawSide(which, pane.with(Axis::X, {half * pane.x.end, (half + 1) * pane.x.end}), hasty, adjust, job);
    };
    const Drawn a = side(scene, 0, remember), b = side(other, 1, adopt);
    return {.coarseness = std::max(a.coarseness, b.coarseness),
            .partial = a.partial || b.partial,
            .shortfall = a.shortfall ? a.shortfall : b.shortfall};
}

Drawn Viewer::drawDifference(const Scene& scene, const Box& pane, bool hasty, Job& job) {
    double reach = 0;
    const auto centreOnZero = [&](Slice& slice) {
        slice.look.display = signedDisplay(engine_, slice.port(), scene.channel, job);
        for (const auto& [channel, shown] : slice.look.display.channels)
            if (shown.range) reach = shown.range->high;
    };
    Drawn drawn = drawSide(differenceOf(scene, catalog_), pane, hasty, centreOnZero, job);
    drawn.differenceReach = reach;
    return drawn;
}

Drawn Viewer::drawSide(const Scene& side, const Box& pane, bool hasty, const Adjust& adjust, Job& job) {
    const std::optional<Excerpt> excerpt = excerptFor(side);
    if (!hasty) return drawExcerpt(side, excerpt, pane, adjust, job);
    Drawn drawn;
    if (inHaste([&] { drawn = drawExcerpt(side, excerpt, pane, adjust, job); })) return drawn;

    const Plan plan = planOf(side);
    const Port port(plan, side.graph.output);
    const Viewport& viewport = side.viewport;
    Box seen = viewport.mapping(port.image()).toImage(Box{{0, viewport.width}, {0, viewport.height}});
    seen = intersection(seen, port.image().box()).with(Axis::Z, side.crosshairIn(port.image().size).z);
    // A question that is served meanwhile must not begin the long pass.
    drawn_.partial = true;
    const Excerpt part = excerptAround(port, seen.empty() ? Box::whole({}) : seen, excerpt);
    return {.coarseness = drawExcerpt(side, part, pane, adjust, job).coarseness, .partial = true};
}

Drawn Viewer::drawExcerpt(const Scene& side, const std::optional<Excerpt>& excerpt, const Box& pane,
                          const Adjust& adjust, Job& job) {
    Sight sight = sightOf(side, excerpt, job);
    adjust(sight.slice);
    sight.slice.painter(engine_, side.t, job)
        .paintAll(sight.mapping.placedAt(pane), frame_.crop(pane), Keep::Yes, [this] { betweenCells(); });
    return {.coarseness = excerpt ? double(planOf(side).steps.front().image.size.x) / double(excerpt->grid.x) : 1,
            .shortfall = engine_.shortfall(sight.slice.port())};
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
