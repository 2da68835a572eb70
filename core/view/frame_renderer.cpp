#include "core/view/frame_renderer.h"

#include "core/base/error.h"
#include "core/view/comparison.h"
#include "core/view/panes.h"

namespace reticle {
namespace {

using namespace std::chrono_literals;

/// How often a slow frame shows what it has so far.
constexpr auto progressInterval = 100ms;
constexpr size_t mostTimings = 100'000;
/// A pass over more samples than this takes too long to wait for. On a GPU it is the reading that does.
constexpr Index longestPassOnCpu = Index(1) << 26, longestPassOnGpu = Index(1) << 27;

} // namespace

FrameRenderer::FrameRenderer(std::unique_ptr<Device> device, const Catalog& catalog, FrameTarget& target,
                             bool tryInterop, std::function<void()> pause)
    : device_(std::move(device)),
      catalog_(catalog),
      target_(target),
      tryInterop_(tryInterop && !device_->traits().usesHostMemory),
      pause_(std::move(pause)),
      engine_(*device_, device_->traits().memory),
      camera_(engine_, catalog, device_->traits().usesHostMemory ? 1e-6 : 1e-8) {}

FrameRenderer::~FrameRenderer() {
    buffer_.reset();
    target_.releaseBuffer();
}

FrameStatus FrameRenderer::draw(const Scene& scene, Progress& progress) {
    nextShow_ = Progress::Clock::now() + progressInterval;
    drawn_ = {};
    if (!scene.camera(catalog_)) return drawn_ = drawPlanes(scene, true, progress);
    const Plan plan = planOf(scene);
    const double slicesShare = scene.isOrtho() ? 0.7 : 0;
    if (scene.isOrtho()) {
        const Progress::Stage slices(progress, 0, slicesShare);
        drawSlices(scene, plan, progress);
    }
    const Progress::Stage camera(progress, slicesShare, 1);
    return drawCamera(scene, plan, false, progress);
}

FrameStatus FrameRenderer::refine(const Scene& scene, Progress& progress) {
    if (scene.camera(catalog_)) return drawCamera(scene, planOf(scene), true, progress);
    try {
        nextShow_ = Progress::Clock::now() + progressInterval;
        drawn_ = drawPlanes(scene, false, progress);
    } catch (const OverBudget& error) {
        drawn_.warning = error.message();
    }
    return drawn_;
}

void FrameRenderer::prepare(const Scene& scene, Progress& progress) {
    if (scene.camera(catalog_)) return;
    tryWithoutFullPass([&] {
        const Viewport& viewport = scene.viewport;
        const MappedSlice mapped = mappedSliceOf(scene, proxyFor(scene), progress);
        const StepOutput under(mapped.slice.plan, mapped.slice.look.node);
        const PlanePainter painter = mapped.slice.painter(engine_, scene.t, progress);
        for (const Box& cell : painter.cells(mapped.mapping.toImage(Box{{0, viewport.width}, {0, viewport.height}}))) {
            engine_.stream(under, cell, progress, [](const Tile&) {}, {.c = under.image().size.c});
            pause_();
        }
    });
}

bool FrameRenderer::tryWithoutFullPass(const std::function<void()>& work) {
    return engine_.tryWithoutFullPass(device().usesHostMemory ? longestPassOnCpu : longestPassOnGpu, work);
}

std::optional<ProxyRegion> FrameRenderer::proxyFor(const Scene& scene) const {
    const Plan plan = planOf(scene);
    const StepOutput stepOutput(plan, scene.graph.output);
    return proxyForZoom(scene, stepOutput, scene.viewport.mapping(stepOutput.image()));
}

FrameRenderer::MappedSlice FrameRenderer::mappedSliceOf(const Scene& scene, const std::optional<ProxyRegion>& proxy,
                                                        Progress& progress) {
    const std::string& node = scene.graph.output;
    const Plan plan = planOf(scene);
    const ImageInfo& image = StepOutput(plan, node).image();
    Look look = Look::of(scene.graph, plan, node);
    const PlaneTransform mapping = scene.viewport.mapping(image);
    const Index z = scene.crosshairIn(image.size).z.begin;
    if (!proxy) return {{engine_, catalog_, plan, look, {Axis::Z, z, scene.slab}, progress}, mapping};

    // The contrast should not change with the zoom.
    tryWithoutFullPass([&] { look.display = settled(look.display, engine_, {plan, look.node}, progress); });
    const Preview preview(scene, catalog_, plan, *proxy);
    return {{engine_, catalog_, preview.plan, look, {Axis::Z, preview.planeAt(z, node), scene.slab}, progress},
            preview.scaled(mapping, node)};
}

FrameStatus FrameRenderer::drawPlanes(const Scene& scene, bool allowPreview, Progress& progress) {
    camera_.leave();
    const Viewport& viewport = scene.viewport;
    const Plan plan = planOf(scene);
    const ImageInfo& image = StepOutput(plan, scene.graph.output).image();
    const bool subtracts = scene.comparison && scene.comparison->mode == Comparison::Mode::Difference;
    const bool paired = scene.comparison && !subtracts;
    const std::optional<Scene> other = paired ? std::optional(otherSideOf(scene, catalog_)) : std::nullopt;
    std::vector<PlaneTransform> mappings{viewport.mapping(image)};
    if (paired) mappings.push_back(other->viewport.mapping(planOf(*other)[other->graph.output].image));
    // The other side may be smaller than what was there before.
    if (paired && allowPreview) layout_ = {};
    layOut({viewport.width * (paired ? 2 : 1), viewport.height, mappings.front(), paired}, image.size, mappings);

    const Box pane{{0, viewport.width}, {0, viewport.height}};
    const auto asItIs = [](Slice&) {};
    FrameStatus drawn = subtracts ? drawDifference(scene, pane, allowPreview, progress)
                        : paired  ? drawPair(scene, *other, pane, allowPreview, progress)
                                  : drawSide(scene, pane, allowPreview, asItIs, progress);
    drawn.path = present();
    noteTimings();
    return drawn;
}

FrameStatus FrameRenderer::drawPair(const Scene& scene, const Scene& other, const Box& pane, bool allowPreview,
                                    Progress& progress) {
    std::optional<Display> shared;
    ImageInfo first;
    const auto remember = [&](Slice& slice) {
        first = slice.plan[slice.look.node].image;
        if (scene.comparison->sameContrast)
            shared = settled(slice.look.display, engine_, {slice.plan, slice.look.node}, progress);
    };
    const auto adopt = [&](Slice& slice) {
        if (shared && canShareContrast(first, slice.plan[slice.look.node].image)) slice.look.display = *shared;
    };
    const auto side = [&](const Scene& which, Index half, const Adjust& adjust) {
        const auto stage = progress.part(half, 2);
        return drawSide(which, pane.with(Axis::X, {half * pane.x.end, (half + 1) * pane.x.end}), allowPreview, adjust,
                        progress);
    };
    const FrameStatus a = side(scene, 0, remember), b = side(other, 1, adopt);
    return {.coarseness = std::max(a.coarseness, b.coarseness),
            .partial = a.partial || b.partial,
            .warning = a.warning ? a.warning : b.warning};
}

FrameStatus FrameRenderer::drawDifference(const Scene& scene, const Box& pane, bool allowPreview, Progress& progress) {
    double reach = 0;
    const auto centreOnZero = [&](Slice& slice) {
        slice.look.display = signedDisplay(engine_, slice.stepOutput(), scene.channel, progress);
        for (const auto& [channel, shown] : slice.look.display.channels)
            if (shown.range) reach = shown.range->high;
    };
    FrameStatus drawn = drawSide(differenceOf(scene, catalog_), pane, allowPreview, centreOnZero, progress);
    drawn.differenceReach = reach;
    return drawn;
}

FrameStatus FrameRenderer::drawSide(const Scene& side, const Box& pane, bool allowPreview, const Adjust& adjust,
                                    Progress& progress) {
    const std::optional<ProxyRegion> proxy = proxyFor(side);
    if (!allowPreview) return drawProxy(side, proxy, pane, adjust, progress);
    FrameStatus drawn;
    if (tryWithoutFullPass([&] { drawn = drawProxy(side, proxy, pane, adjust, progress); })) return drawn;

    const Plan plan = planOf(side);
    const StepOutput stepOutput(plan, side.graph.output);
    const Viewport& viewport = side.viewport;
    Box seen = viewport.mapping(stepOutput.image()).toImage(Box{{0, viewport.width}, {0, viewport.height}});
    seen = intersection(seen, stepOutput.image().box()).with(Axis::Z, side.crosshairIn(stepOutput.image().size).z);
    // A question that is served meanwhile must not begin the long pass.
    drawn_.partial = true;
    const ProxyRegion part = proxyAround(stepOutput, seen.empty() ? Box::whole({}) : seen, proxy);
    return {.coarseness = drawProxy(side, part, pane, adjust, progress).coarseness, .partial = true};
}

FrameStatus FrameRenderer::drawProxy(const Scene& side, const std::optional<ProxyRegion>& proxy, const Box& pane,
                                     const Adjust& adjust, Progress& progress) {
    MappedSlice mapped = mappedSliceOf(side, proxy, progress);
    adjust(mapped.slice);
    mapped.slice.painter(engine_, side.t, progress)
        .paintAll(mapped.mapping.placedAt(pane), frame_.crop(pane), Keep::Yes, [this] { betweenCells(); });
    return {.coarseness = proxy ? double(planOf(side).steps.front().image.size.x) / double(proxy->grid.x) : 1,
            .warning = engine_.warning(mapped.slice.stepOutput())};
}

void FrameRenderer::drawSlices(const Scene& scene, const Plan& plan, Progress& progress) {
    const std::string& node = scene.graph.output;
    const ImageInfo& volume = StepOutput(plan, node).image();
    const auto panes = Panes(volume, scene).slices;
    layOut({scene.viewport.width, scene.viewport.height}, volume.size,
           {panes[0].mapping, panes[1].mapping, panes[2].mapping});
    for (size_t index = 0; const Pane& pane : panes) {
        const auto stage = progress.part(index++, panes.size());
        const Cut cut{pane.normal, scene.crosshairIn(volume.size)[pane.normal].begin, scene.slab};
        const Slice slice(engine_, catalog_, plan, Look::of(scene.graph, plan, node), cut, progress);
        slice.painter(engine_, scene.t, progress).paintAll(pane.mapping, frame_.crop(pane.frame), Keep::Yes, [this] {
            betweenCells();
        });
        betweenCells();
    }
}

FrameStatus FrameRenderer::drawCamera(const Scene& scene, const Plan& plan, bool further, Progress& progress) {
    const CameraView::Pass pass = camera_.begin(scene, plan, further);
    const StepOutput stepOutput = pass.cameraPlan.stepOutput();
    const Size rays = pass.refinement.rays;
    // Alone, a draft is a small frame that the canvas enlarges.
    const Box pane = scene.isOrtho() ? cameraPane(scene) : Box::whole(rays);
    if (!scene.isOrtho()) layOut({int(rays.x), int(rays.y)}, {}, {});
    const PlaneTransform mapping{
        .step = {double(rays.x) / double(pane.x.size()), double(rays.y) / double(pane.y.size())}};
    const Display display = scene.graph.displayOf(stepOutput.step().name);
    // This prepares the volume, which is no part of the time that a ray takes.
    if (!further && !scene.interacting) engine_.automaticValues(stepOutput, 0, 0, progress);
    noteTimings();
    timings_.erase(stepOutput.step().key);
    PlanePainter(engine_, stepOutput, display, 0, scene.t, progress)
        .paintAll(mapping.placedAt(pane), frame_.crop(pane), pass.keep, pause_);
    const FrameStatus drawn{.path = present(), .camera = pass.refinement, .warning = engine_.warning(stepOutput)};
    noteTimings();
    camera_.end(pass, timings_[stepOutput.step().key].kernelSeconds);
    return drawn;
}

void FrameRenderer::layOut(const FrameInfo& info, Size image, const std::vector<PlaneTransform>& mappings) {
    // While the view stands still, new cells replace old ones, so a slow edit sweeps over the last picture.
    const Box box{{0, info.width}, {0, info.height}};
    const std::pair layout(image, mappings);
    const bool resized = frame_.box != box;
    if (resized) frame_ = device_->allocate(box, SampleType::UInt32);
    if (resized || layout_ != layout) device_->clear(frame_);
    layout_ = layout;
    info_ = info;
}

void FrameRenderer::betweenCells() {
    if (Progress::Clock::now() >= nextShow_) {
        present();
        nextShow_ = Progress::Clock::now() + progressInterval;
    }
    pause_();
}

void FrameRenderer::noteTimings() {
    if (timings_.size() > mostTimings) timings_.clear();
    for (const auto& [key, timing] : engine_.takeTimings())
        if (timing.samples > 0) timings_[key] = timing;
}

DisplayPath FrameRenderer::present() {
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
