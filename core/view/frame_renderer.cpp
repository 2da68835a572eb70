#include "core/view/frame_renderer.h"

#include <numeric>

#include <utility>

#include "core/base/error.h"
#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "core/view/comparison.h"
#include "core/view/contrast.h"
#include "core/view/panes.h"

namespace reticle {
namespace {

using namespace std::chrono_literals;

/// How often a slow frame shows what it has so far.
constexpr auto progressInterval = 100ms;
constexpr size_t mostTimings = 100'000;
/// A pass over more samples than this takes too long to wait for. On a GPU it is the reading that does.
constexpr Index longestPassOnCpu = Index(1) << 26, longestPassOnGpu = Index(1) << 27;

/// How many of a layer's pixels one of the frame's spans, along the layer's x and y.
Point stepIn(const Cut& cut, const Pane& pane) {
    const Triple across = pane.mapping.step.x * cut.toNode.steps[0], down = pane.mapping.step.y * cut.toNode.steps[1];
    return {std::hypot(across[0], down[0]), std::hypot(across[1], down[1])};
}

/// The part of a layer that a pane shows; its first voxel, if that is none.
Box partSeen(const Cut& cut, const Pane& pane, const ImageInfo& image) {
    Box seen = boundsOn(cut.toNode, pane.mapping.toImage(pane.frame));
    seen.z = Range::at(std::clamp<Index>(std::midpoint(seen.z.begin, seen.z.end), 0, image.size.z - 1));
    seen = intersection(seen, image.box());
    return seen.empty() ? Box::whole({}) : seen;
}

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
    const auto& paintings = scene.graph.data.paintings;
    const bool isRepainted = std::exchange(paintings_, paintings) != paintings;
    const Key formerLayout = layout_;
    if (!scene.camera(catalog_)) return drawn_ = drawPlanes(scene, true, progress);
    const Plan plan = planOf(scene);
    const double slicesShare = scene.showsCameraAlone(catalog_) ? 0 : 0.7;
    if (slicesShare > 0) {
        const Progress::Stage slices(progress, 0, slicesShare);
        drawSlices(scene, plan, progress);
    }
    if (scene.isOrtho() && !scene.orthoView.shows(OrthoView::cameraIndex)) return {.path = present()};
    // A stroke shows in the slices at once. The camera's pane keeps its picture until refine() gets to it.
    if (isRepainted && slicesShare > 0 && layout_ == formerLayout)
        return {.path = present(), .camera = {.rays = cameraPane(scene).size(), .wanted = 1}};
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
        const Side side = sideOf(scene);
        StackPainter painter(engine_, catalog_, scene.t, progress);
        painter.pause = pause_;
        addLayers(painter, side, false, {}, progress);
        painter.prepare(side.pane.mapping, side.pane.frame);
    });
}

bool FrameRenderer::tryWithoutFullPass(const std::function<void()>& work) {
    return engine_.tryWithoutFullPass(device().usesHostMemory ? longestPassOnCpu : longestPassOnGpu, work);
}

LayerStack FrameRenderer::volumeStackOf(const Scene& scene, const Plan& plan, Progress& progress) {
    return settled(stackOf(scene, plan, cameraInView(scene, catalog_).inputs.front()), engine_, plan, progress, 1);
}

CameraPlan FrameRenderer::cameraPlanOf(const Scene& scene, Progress& progress) {
    const Plan plan = planOf(scene);
    return {plan, cameraInView(scene, catalog_), volumeStackOf(scene, plan, progress), catalog_,
            cameraPane(scene).size()};
}

FrameRenderer::Side FrameRenderer::sideOf(const Scene& scene) const {
    Side side{scene, planOf(scene)};
    side.pane = panesOf(scene, StepOutput(side.plan, scene.graph.output).image()).front();
    side.stack = stackOf(scene, side.plan, scene.graph.output);
    return side;
}

double FrameRenderer::addLayers(StackPainter& painter, const Side& side, bool partial, const Adjust& adjust,
                                Progress& progress) {
    double coarseness = 1;
    for (size_t index = 0; Layer layer : side.stack.layers) {
        const StepOutput exact(side.plan, layer.node);
        Cut cut = cutThrough(side.plan, side.stack, layer, side.pane, side.scene.slab);
        std::optional<ProxyRegion> proxy = proxyForZoom(side.scene, exact, stepIn(cut, side.pane));
        if (partial && !isUnfiltered(exact)) proxy = proxyAround(exact, partSeen(cut, side.pane, exact.image()), proxy);
        if (const Node* refuser = proxy ? refusesPreview(side.scene, catalog_, exact, *proxy) : nullptr) {
            const bool isTooFar = proxyForZoom(side.scene, exact, stepIn(cut, side.pane)).has_value();
            const Message advice(TR("core", "Zoom in to see %1, which needs the image's own pixels."), refuser->name);
            if (isTooFar && index == 0) throw UsageError(advice);
            if (isTooFar) painter.warn(advice);
            // The rest is shown meanwhile.
            if (index > 0) continue;
            proxy.reset();
        }
        Plan plan = proxy ? previewOf(side.scene, catalog_, exact, *proxy) : side.plan;
        if (proxy) {
            // The contrast should not change with the zoom.
            if (!showsAsLabels(exact.step()))
                tryWithoutFullPass([&] { layer.display = settled(layer.display, engine_, exact, progress); });
            cut.toNode =
                transformBetween(exact.image(), StepOutput(plan, layer.node).image()).value_or(Affine{}) * cut.toNode;
            coarseness = std::max(coarseness, double(exact.image().file.size.x) / double(proxy->grid.x));
        }
        if (index++ == 0 && adjust) adjust(layer, plan);
        painter.add(std::move(plan), layer, cut);
    }
    return coarseness;
}

FrameStatus FrameRenderer::drawPlanes(const Scene& scene, bool allowPreview, Progress& progress) {
    camera_.leave();
    const Viewport& viewport = scene.viewport;
    const Side side = sideOf(scene);
    const bool subtracts = scene.comparison && scene.comparison->mode == Comparison::Mode::Difference;
    const bool paired = scene.comparison && !subtracts;
    // The other side may be smaller than what was there before.
    if (paired && allowPreview) layout_ = {};
    layOut({viewport.width * (paired ? 2 : 1), viewport.height, side.pane.mapping, paired},
           keyOf(side.pane.plane.size, side.pane.mapping, subtracts ? 1 : side.stack.layers.size()));

    FrameStatus drawn = subtracts ? drawDifference(scene, allowPreview, progress)
                        : paired  ? drawPair(side, allowPreview, progress)
                                  : drawSide(side, allowPreview, {}, progress);
    drawn.path = present();
    noteTimings();
    return drawn;
}

FrameStatus FrameRenderer::drawPair(const Side& first, bool allowPreview, Progress& progress) {
    // The second side is drawn on the first one's plane, in the frame's right half.
    Side second = sideOf(otherSideOf(first.scene, catalog_));
    second.pane = first.pane;
    second.pane.toVolume =
        transformBetweenSides(first.plan[first.stack.shown].image, second.plan[second.stack.shown].image) *
        first.pane.toVolume;
    second.pane.frame.x = {first.pane.frame.x.end, 2 * first.pane.frame.x.end};
    second.pane.mapping = first.pane.mapping.placedAt(second.pane.frame);

    std::optional<Display> shared;
    ImageInfo sharing;
    const auto remember = [&](const Layer& bottom, const Plan& plan) {
        sharing = plan[bottom.node].image;
        if (first.scene.comparison->sameContrast)
            shared = settled(bottom.display, engine_, {plan, bottom.node}, progress);
    };
    const auto adopt = [&](Layer& bottom, const Plan& plan) {
        if (shared && canShareContrast(sharing, plan[bottom.node].image)) bottom.display = *shared;
    };
    const auto draw = [&](const Side& side, size_t half, const Adjust& adjust) {
        const auto stage = progress.part(half, 2);
        return drawSide(side, allowPreview, adjust, progress);
    };
    const FrameStatus a = draw(first, 0, remember), b = draw(second, 1, adopt);
    return {.coarseness = std::max(a.coarseness, b.coarseness),
            .partial = a.partial || b.partial,
            .warning = a.warning ? a.warning : b.warning};
}

FrameStatus FrameRenderer::drawDifference(const Scene& scene, bool allowPreview, Progress& progress) {
    double reach = 0;
    const auto centreOnZero = [&](Layer& bottom, const Plan& plan) {
        bottom.display = signedDisplay(engine_, {plan, bottom.node}, scene.channel, progress);
        for (const auto& [channel, shown] : bottom.display.channels)
            if (shown.range) reach = shown.range->high;
    };
    FrameStatus drawn = drawSide(sideOf(differenceOf(scene, catalog_)), allowPreview, centreOnZero, progress);
    drawn.differenceReach = reach;
    return drawn;
}

FrameStatus FrameRenderer::drawSide(const Side& side, bool allowPreview, const Adjust& adjust, Progress& progress) {
    FrameStatus drawn;
    const auto paint = [&] {
        StackPainter painter(engine_, catalog_, side.scene.t, progress);
        painter.pause = pause_;
        painter.showable = [this] { presentIfDue(); };
        drawn.coarseness = addLayers(painter, side, drawn.partial, adjust, progress);
        painter.paint(side.pane.mapping, frame_.crop(side.pane.frame));
        if (!drawn.partial) drawn.warning = painter.warning();
    };
    if (allowPreview && tryWithoutFullPass(paint)) return drawn;
    // A question that is served meanwhile must not begin the long pass.
    if (allowPreview) drawn.partial = drawn_.partial = true;
    paint();
    return drawn;
}

void FrameRenderer::drawSlices(const Scene& scene, const Plan& plan, Progress& progress) {
    const ImageInfo& volume = StepOutput(plan, scene.graph.output).image();
    const LayerStack stack = stackOf(scene, plan, scene.graph.output);
    const std::vector<Pane> panes = panesOf(scene, volume);
    Key layout = keyOf(volume.size, stack.layers.size());
    for (const Pane& pane : panes) layout = layout.with(pane.mapping, pane.oblique);
    layOut({scene.viewport.width, scene.viewport.height}, layout);
    for (size_t index = 0; const Pane& pane : panes) {
        const auto stage = progress.part(index++, panes.size());
        StackPainter painter(engine_, catalog_, scene.t, progress);
        painter.pause = pause_;
        painter.showable = [this] { presentIfDue(); };
        painter.add(plan, stack, pane, scene.slab);
        painter.paint(pane.mapping, frame_.crop(pane.frame));
    }
}

FrameStatus FrameRenderer::drawCamera(const Scene& scene, const Plan& plan, bool further, Progress& progress) {
    const CameraView::Pass pass = camera_.begin(scene, plan, volumeStackOf(scene, plan, progress), further);
    const StepOutput stepOutput = pass.cameraPlan.stepOutput();
    const Size rays = pass.refinement.rays;
    // Alone, a draft is a small frame that the canvas enlarges.
    const bool alone = scene.showsCameraAlone(catalog_);
    const Box pane = alone ? Box::whole(rays) : cameraPane(scene);
    if (alone) layOut({int(rays.x), int(rays.y)}, {});
    const PlaneTransform mapping{
        .step = {double(rays.x) / double(pane.x.size()), double(rays.y) / double(pane.y.size())}};
    const std::string& name = stepOutput.step().name;

    // This prepares the volume, which is no part of the time that a ray takes.
    if (!further && !scene.interacting) engine_.automaticValues(stepOutput, 0, 0, progress);
    noteTimings();
    timings_.erase(stepOutput.step().key);
    StackPainter painter(engine_, catalog_, scene.t, progress);
    painter.pause = pause_;
    painter.add(pass.cameraPlan.plan, {name, scene.graph.displayOf(name, catalog_)}, {});
    painter.paint(mapping.placedAt(pane), frame_.crop(pane), pass.keep);
    const FrameStatus drawn{.path = present(),
                            .camera = pass.refinement,
                            .warning = pass.cameraPlan.warning ? pass.cameraPlan.warning : painter.warning()};
    noteTimings();
    camera_.end(pass, timings_[stepOutput.step().key].kernelSeconds);
    return drawn;
}

void FrameRenderer::layOut(const FrameInfo& info, const Key& layout) {
    // While the view stands still, new cells replace old ones, so a slow edit sweeps over the last picture.
    const Box box{{0, info.width}, {0, info.height}};

    const bool resized = frame_.box != box;
    if (resized) frame_ = device_->allocate(box, SampleType::UInt32);
    if (resized || layout_ != layout) device_->clear(frame_);
    layout_ = layout;
    info_ = info;
}

void FrameRenderer::presentIfDue() {
    if (Progress::Clock::now() < nextShow_) return;
    present();
    nextShow_ = Progress::Clock::now() + progressInterval;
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
