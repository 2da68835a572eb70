#include "core/engine/tables.h"
#include "core/image/alignment.h"
#include "core/view/contrast.h"
#include "core/view/frame_renderer.h"
#include "core/view/panes.h"
#include "core/view/thumbnail.h"

namespace reticle {
namespace {

/// Of a camera's picture that is only looked into.
constexpr int glimpseSide = 96, glimpseSamples = 6;

Histogram histogramOfPlane(Engine& engine, const StepOutput& stepOutput, const Scene& scene, Index z,
                           Progress& progress) {
    const ImageInfo& image = stepOutput.image();
    const Box overview = overviewOf(image.size);
    const Range channels = image.colourGroup(std::min(scene.channel, image.colourChannels() - 1));
    const Range plane = Range::at(std::clamp<Index>(z, 0, image.size.z - 1));
    return histogramOf(engine, stepOutput, {overview.x, overview.y, plane, channels, scene.crosshairIn(image.size).t},
                       progress);
}

/// The plane of another image that lies at the middle of a volume's plane, or the nearest.
Index planeAt(const ImageInfo& volume, Index z, const ImageInfo& other) {
    const Triple middle{double(volume.size.x) / 2, double(volume.size.y) / 2,
                        double(std::clamp<Index>(z, 0, volume.size.z - 1)) + 0.5};
    return Index(std::clamp(transformBetween(volume, other).value_or(Affine{}).ofPosition(middle)[2], 0.0,
                            double(other.size.z - 1)));
}

} // namespace

Tile FrameRenderer::thumbnail(const Scene& scene, const std::string& node, int side, Progress& progress) {
    const Tile frame = device_->allocate({{0, side}, {0, side}}, SampleType::UInt32);
    // At this size, outlines and what lies under them would be a blur.
    Graph plain = scene.graph;
    plain.view.labels = {"", LabelDisplay::Style::Fill};
    plain.view.layers.clear();
    glance(scene, quickPlanOf(scene, node, side), node, [&](const Plan& plan, Index z) {
        const ImageInfo& image = StepOutput(plan, node).image();
        const Box region = overviewOf(image.size);
        // The thumbnail is filled, at the price of the longer side's ends.
        Viewport viewport = Viewport::fitting(image, region, side, side);
        const Size fitted = viewport.mapping(image).toFrame(region).size();
        viewport.zoom *= std::min(double(side) / double(std::min(fitted.x, fitted.y)), 2.0);
        device_->clear(frame);
        StackPainter painter(engine_, catalog_, scene.t, progress);
        painter.pause = pause_;
        painter.add(plan, LayerStack::of(plain, catalog_, plan, node), Pane::straight(image, Axis::Z, z), {});
        painter.paint(viewport.mapping(image), frame);
    });
    pause_();
    return device_->download(frame);
}

std::pair<Histogram, Interval> FrameRenderer::histogram(const Scene& scene, Progress& progress) {
    const Plan whole = quickPlanOf(scene, scene.graph.output, glimpseSide);
    const std::string node = scene.layer ? scene.graph.view.layers.at(*scene.layer).node
                                         : stackOf(scene, whole, scene.graph.output).bottom().node;
    if (whole[node].error) return {};
    std::pair<Histogram, Interval> result;
    glance(scene, whole, node, [&](const Plan& plan, Index z) {
        const StepOutput stepOutput(plan, node);
        const ImageInfo& image = stepOutput.image();
        const Index first = image.colourGroup(std::min(scene.channel, image.colourChannels() - 1)).begin;
        result = {histogramOfPlane(engine_, stepOutput, scene, z, progress),
                  automaticRange(engine_, stepOutput, first, progress)};
    });
    return result;
}

std::map<Index, double> FrameRenderer::valuesAt(const Scene& scene, const std::string& node, Box voxel,
                                                Progress& progress) {
    const Plan plan = planOf(scene);

    const StepOutput stepOutput(plan, node);
    const ImageInfo& image = stepOutput.image();
    const std::vector<Index> visible = scene.graph.displayOf(node, catalog_).visibleChannels(image);
    std::map<Index, double> values;
    const auto read = [&] {
        for (Index c = 0; c < image.size.c; ++c) {
            if (image.size.c > Display::mostVisible && std::ranges::count(visible, c) == 0) continue;
            voxel.c = Range::at(c);
            if (image.box().contains(voxel))
                values[c] = device_->download(engine_.pull(stepOutput, voxel, progress, Keep::No))
                                .at(voxel.x.begin, voxel.y.begin, voxel.z.begin, c, voxel.t.begin);
        }
    };
    if (!drawn_.isPreview())
        read();
    else if (!tryWithoutFullPass(read))
        values.clear();
    return values;
}

std::shared_ptr<const Table> FrameRenderer::table(const Scene& scene, const std::string& node, Progress& progress) {
    const Plan plan = planOf(scene);
    const StepOutput stepOutput(plan, node);
    engine_.requireRoom(stepOutput);
    return tableOf(engine_, stepOutput, scene.crosshairIn(stepOutput.image().size).t.begin, progress);
}

std::optional<Triple> FrameRenderer::pick(const Scene& scene, Point pixel, Progress& progress) {
    const CameraPlan cameraPlan = cameraPlanOf(scene, progress);
    const Index time = scene.crosshairIn(cameraPlan.stepOutput().image().size).t.begin;
    std::optional<Triple> place;
    engine_.ask(cameraPlan.stepOutput(), progress,
                [&](Context& context) { place = cameraPlan.operation().pick(context, pixel, time); });
    return place ? std::optional(cameraPlan.fromDrawn(*place)) : std::nullopt;
}

NodeStatistics FrameRenderer::statistics(const Scene& scene, Progress& progress) {
    const Node* node = scene.graph.find(scene.selected);
    if (!node || node->bypassed) return {};
    Plan plan = planOf(scene);
    if (node == scene.camera(catalog_)) {
        // The editors are for the volume's own channels, and not for the slots that the view's layers take.
        Scene alone = scene;
        alone.graph.view.layers.clear();
        plan = cameraPlanOf(alone, progress).plan;
    }
    if (plan[node->name].error) return {};
    const StepOutput stepOutput(plan, node->name),
        input(plan, plan[node->name].helpers > 0 ? plan.indexOf(node->firstInput()) : stepOutput.step().inputs.front());
    const Index channel = std::min(scene.channel, input.image().colourChannels() - 1);
    NodeStatistics statistics;
    const auto findValues = [&] {
        statistics.automatic =
            engine_.automaticValues(stepOutput, channel, std::min(scene.t, input.image().size.t - 1), progress);
    };
    // A preview's levels would pass for the real ones, so these stay unknown until they are.
    if (drawn_.isPreview())
        tryWithoutFullPass(findValues);
    else
        findValues();
    if (!tryWithoutFullPass([&] { statistics.inputRange = automaticRange(engine_, input, channel, progress); }))
        glance(scene, plan, node->firstInput(), [&](const Plan& quick, Index) {
            statistics.inputRange = automaticRange(engine_, {quick, node->firstInput()}, channel, progress);
        });
    if (const auto* camera = dynamic_cast<const CameraOperation*>(stepOutput.step().operation.get()))
        engine_.ask(stepOutput, progress,
                    [&](Context& context) { statistics.slotHistograms = camera->histograms(context); });
    else if (catalog_[node->filter].withRole(Role::Level) && !node->inputs.empty())
        glance(scene, plan, node->firstInput(), [&](const Plan& quick, Index z) {
            statistics.slotHistograms[0] = histogramOfPlane(engine_, {quick, node->firstInput()}, scene, z, progress);
        });
    return statistics;
}

std::optional<double> FrameRenderer::secondsPerPlane(const Scene& scene, const std::string& node, Progress& progress) {
    // The frame's own figure, from more pixels, beats that of a sample or a thumbnail.
    for (const auto& [key, timing] : engine_.takeTimings())
        if (timing.samples > timings_[key].samples) timings_[key] = timing;
    const Plan plan = planOf(scene);
    if (const Node* camera = scene.camera(catalog_); camera && camera->name == node)
        return camera_.secondsFor(cameraPlanOf(scene, progress).plan[node].key);
    std::optional<double> seconds;
    for (const StepOutput& own : StepOutput(plan, node).ownSteps()) {
        const Timing timing = timings_.contains(own.step().key) ? timings_[own.step().key] : Timing{};
        const Size& size = own.image().size;
        if (timing.samples > 0)
            seconds =
                seconds.value_or(0) + timing.kernelSeconds * double(size.x * size.y * size.c) / double(timing.samples);
    }
    return seconds;
}

Plan FrameRenderer::quickPlanOf(const Scene& scene, const std::string& node, int side) const {
    if (!isCamera(scene.graph, node, catalog_)) return planOf(scene);
    const Node& camera = *scene.graph.find(node);
    const LayerStack alone{camera.firstInput(), {{camera.firstInput()}}};
    const CameraPlan cameraPlan(planOf(scene), camera, alone, catalog_, {side, side});
    if (cameraPlan.operation().samples() <= glimpseSamples) return cameraPlan.plan;
    return CameraPlan(cameraPlan.plan, camera, alone, catalog_, {side, side}, glimpseSamples).plan;
}

void FrameRenderer::glance(const Scene& scene, const Plan& plan, const std::string& node,
                           const std::function<void(const Plan&, Index)>& work) {
    if (isCamera(scene.graph, node, catalog_)) {
        work(plan, 0);
        return;
    }
    const StepOutput exact(plan, node);
    const ImageInfo& image = exact.image();
    // The crosshair counts the voxels of the volume in view.
    const Step& shown =
        plan[scene.camera(catalog_) ? cameraInView(scene, catalog_).inputs.front() : scene.graph.output];
    const Index z = shown.error || shown.image.size.z == 1 ? scene.crosshairIn(image.size).z.begin
                                                           : planeAt(shown.image, scene.z, image);
    if (tryWithoutFullPass([&] { work(plan, z); })) return;
    const Box middle = Box{Range::at(image.size.x / 2), Range::at(image.size.y / 2), Range::at(z)}.grown({512, 512});
    const ProxyRegion proxy = proxyAround(exact, intersection(middle, image.box()));
    const Plan preview =
        refusesPreview(scene, catalog_, exact, proxy) ? plan : previewOf(scene, catalog_, exact, proxy);
    work(preview, planeAt(image, z, StepOutput(preview, node).image()));
}

} // namespace reticle
