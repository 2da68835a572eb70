#include "core/view/comparison.h"

#include "core/base/error.h"
#include "core/graph/other_files.h"
#include "core/image/alignment.h"
#include "core/view/contrast.h"

namespace reticle {
namespace {

double finestSpacing(const Calibration& calibration) {
    return std::min(calibration.proportions()[0], calibration.proportions()[1]);
}

/// Adds a copy of the graph that reads the other file, and returns the name of a node's copy.
std::string addOtherFile(Scene& scene, const Scene& other, const Catalog& catalog) {
    // No path or typed name has this letter.
    const auto copyOf = [](const std::string& name) { return '\0' + name; };
    const Filter& file = catalog["file"];
    const Source corrected = other.graph.data.overridesOf(other.source).appliedTo(other.source);
    scene.source.others[{copyOf(sourceName)}] = {corrected.identity, corrected.reader};
    scene.graph.nodes.push_back({copyOf(sourceName), file.name, {}, file.initialValues()});
    const Plan plan(other.graph, catalog, other.source);
    scene.graph.nodes.back().values[file.keyOf(Role::File)] = copyOf(sourceName);
    for (Node node : other.graph.nodesInUse()) {
        // It has the other image's regions and edited labels, and not this one's.
        if (const Step& step = plan[node.name]; step.error) throw UsageError(*step.error);
        node.drawing = plan[node.name].drawing;
        node.name = copyOf(node.name);
        for (std::string& input : node.inputs) input = copyOf(other.graph.behindBypass(input));
        if (node.inputs.empty()) node.values[file.keyOf(Role::File)] = fileOf(node, file, other.source.name).path;
        scene.graph.nodes.push_back(std::move(node));
    }
    return copyOf(other.graph.behindBypass(other.graph.output));
}

} // namespace

Affine transformBetweenSides(const ImageInfo& first, const ImageInfo& second) {
    if (const auto alignment = tryAlignment(first, second); alignment && !alignment->assumed)
        return alignment->transform;
    if (auto moved = transformBetween(first, second);
        moved && first.calibration.patient && second.calibration.patient) {
        // Left stays left.
        moved->first = moved->first + 0.5 * second.size.spatial() - moved->ofPosition(0.5 * first.size.spatial());
        return *moved;
    }
    const Calibration &from = first.calibration, to = second.calibration.in(from.unit);
    Affine transform;
    for (size_t axis = 0; axis < 3; ++axis)
        if (from.spacing[axis] && to.spacing[axis] && from.unit == to.unit) {
            transform.steps[axis][axis] = *from.spacing[axis] / *to.spacing[axis];
            transform.first[axis] = (transform.steps[axis][axis] - 1) / 2;
        }
    if (second.size.z == 1) std::tie(transform.steps[2], transform.first[2]) = std::pair(Triple{}, 0);
    return transform;
}

Scene otherSideOf(const Scene& scene, const Catalog& catalog) {
    const Comparison& comparison = *scene.comparison;
    Scene other = scene;
    other.comparison.reset();
    if (scene.graph.has(comparison.node)) other.graph.output = comparison.node;
    if (comparison.isOfFiles()) {
        if (!comparison.source.reader) throw UsageError(TR("core", "%1 is not open yet."), comparison.request.name);
        other.request = comparison.request;
        other.source = comparison.source;
        other.source.others = scene.source.others;
    }

    const Plan plan(scene.graph, catalog, scene.source), otherPlan(other.graph, catalog, other.source);
    const ImageInfo &image = StepOutput(plan, scene.graph.output).image(),
                    &its = StepOutput(otherPlan, other.graph.output).image();
    const Affine transform = transformBetweenSides(image, its);
    const double z = scene.positionIn(image.size)[2];

    const Triple crosshair = transform.ofPosition({double(scene.x) + 0.5, double(scene.y) + 0.5, z});
    const auto voxel = [&](size_t axis) { return Index(std::clamp(std::floor(crosshair[axis]), -1e15, 1e15)); };
    std::tie(other.x, other.y, other.z) = std::tuple(voxel(0), voxel(1), voxel(2));
    const Triple centre = transform.ofPosition({scene.viewport.centre.x, scene.viewport.centre.y, z});
    other.viewport.centre = {centre[0], centre[1]};
    // The same length on the screen, measured along this side's x.
    const Triple across = transform.steps[0], spacing = its.calibration.proportions();
    const double length = norm({across[0] * spacing[0], across[1] * spacing[1], across[2] * spacing[2]});
    other.viewport.zoom *=
        image.calibration.proportions()[0] / finestSpacing(image.calibration) * finestSpacing(its.calibration) / length;
    return other;
}

Scene differenceOf(const Scene& scene, const Catalog& catalog) {
    const Scene other = otherSideOf(scene, catalog);
    Scene both = scene;
    both.comparison.reset();
    // The brightest of the differences would pass for the difference of the brightest.
    both.slab = {};
    both.graph.view.layers.clear();
    const std::string subtracted =
        scene.comparison->isOfFiles() ? addOtherFile(both, other, catalog) : other.graph.output;
    Node node{"A − B", "arithmetic", {scene.graph.output, subtracted}, catalog["arithmetic"].initialValues()};
    node.values["operation"] = std::string("subtract");
    both.graph.nodes.push_back(node);
    both.graph.output = node.name;
    return both;
}

bool canShareContrast(const ImageInfo& a, const ImageInfo& b) {
    return !a.isCategorical() && !b.isCategorical() && a.rgb == b.rgb && a.colourChannels() == b.colourChannels();
}

Display signedDisplay(Engine& engine, const StepOutput& stepOutput, Index channel, Progress& progress) {
    const ImageInfo& image = stepOutput.image();
    channel = std::min(channel, image.colourChannels() - 1);
    const Interval range = automaticRange(engine, stepOutput, channel, progress);
    const double reach = std::max(std::abs(range.low), std::abs(range.high));
    Display display;
    for (const Index usual : display.visibleChannels(image)) display.channels[usual].visible = false;
    display.channels[channel] = {true, "blue_red", Interval{-reach, reach}, 1};
    return display;
}

} // namespace reticle
