#include "core/panes.h"
#include "core/table_export.h"
#include "core/thumbnail.h"
#include "core/viewer.h"

namespace reticle {
namespace {

/// Of a camera's picture that is only looked into.
constexpr int glimpseSide = 96, glimpseSamples = 6;

} // namespace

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

} // namespace reticle
