#include "core/view/comparison.h"

#include "core/base/error.h"
#include "core/graph/other_files.h"
#include "core/image/geometry.h"
#include "core/view/plane_painter.h"

namespace reticle {
namespace {

/// Where a place of one image lies in another. Two files meet at their first corners, since stages move between them.
Triple carried(const Triple& place, const Calibration& from, const Calibration& to, bool ofFiles) {
    if (from == to || !from.hasSpacing() || !to.hasSpacing() || from.unit != to.unit) return place;
    constexpr Triple toCentre{0.5, 0.5, 0.5};
    if (!ofFiles) return indexAt(to, placeInSpecimen(from, place - toCentre)) + toCentre;
    const Triple before = from.proportions(), after = to.proportions();
    return {place[0] * before[0] / after[0], place[1] * before[1] / after[1], place[2]};
}

double finestSpacing(const Calibration& calibration) {
    return std::min(calibration.proportions()[0], calibration.proportions()[1]);
}

/// With a spacing along each axis, so that a crop or a resampling leaves its trace on the nodes' calibration.
Source withSpacing(Source source) {
    Header header = source.reader->header();
    Calibration& calibration = header.image.calibration;
    const Triple spacing = calibration.proportions();
    calibration.spacing = {spacing[0], spacing[1], spacing[2]};
    source.reader = withHeader(source.reader, std::move(header));
    return source;
}

ImageInfo imageOf(const Scene& scene, const Catalog& catalog, bool ofFiles) {
    const Plan plan(scene.graph, catalog, scene.source);
    const ImageInfo& image = StepOutput(plan, scene.graph.output).image();
    if (ofFiles) return image;
    const Plan spaced(scene.graph, catalog, withSpacing(scene.source));
    const Step& step = spaced[scene.graph.output];
    return step.error || step.image.size != image.size ? image : step.image;
}

/// Adds a copy of the graph that reads the other file, and returns the name of a node's copy.
std::string addOtherFile(Scene& scene, const Scene& other, const Catalog& catalog) {
    // No path or typed name has this letter.
    const auto copyOf = [](const std::string& name) { return '\0' + name; };
    const Filter& file = catalog["file"];
    const Source corrected = other.graph.overridesOf(other.source).appliedTo(other.source);
    scene.source.others[{copyOf(sourceName)}] = {corrected.identity, corrected.reader};
    scene.graph.nodes.push_back({copyOf(sourceName), file.name, {}, file.initialValues()});
    for (Region region : other.graph.regions)
        if (!region.turnedBy.empty()) {
            region.turnedBy = copyOf(region.turnedBy);
            scene.graph.regions.push_back(region);
        }
    scene.graph.nodes.back().values[file.keyOf(Role::File)] = copyOf(sourceName);
    for (Node node : other.graph.nodesInUse()) {
        node.name = copyOf(node.name);
        for (std::string& input : node.inputs) input = copyOf(other.graph.behindBypass(input));
        if (node.inputs.empty()) node.values[file.keyOf(Role::File)] = fileOf(node, file, other.source.name).path;
        scene.graph.nodes.push_back(std::move(node));
    }
    return copyOf(other.graph.behindBypass(other.graph.output));
}

} // namespace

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

    const ImageInfo image = imageOf(scene, catalog, comparison.isOfFiles());
    const Calibration& from = image.calibration;
    const Calibration to = imageOf(other, catalog, comparison.isOfFiles()).calibration.in(from.unit);
    const double z = double(scene.crosshairIn(image.size).z.begin) + 0.5;
    const Triple crosshair =
        carried({double(scene.x) + 0.5, double(scene.y) + 0.5, z}, from, to, comparison.isOfFiles());
    const auto voxel = [&](size_t axis) { return Index(std::clamp(std::floor(crosshair[axis]), -1e15, 1e15)); };
    std::tie(other.x, other.y, other.z) = std::tuple(voxel(0), voxel(1), image.size.z > 1 ? voxel(2) : scene.z);
    const Triple centre =
        carried({scene.viewport.centre.x, scene.viewport.centre.y, z}, from, to, comparison.isOfFiles());
    other.viewport.centre = {centre[0], centre[1]};
    if (from.hasSpacing() && to.hasSpacing() && from.unit == to.unit)
        other.viewport.zoom *= finestSpacing(to) / finestSpacing(from);
    return other;
}

Scene differenceOf(const Scene& scene, const Catalog& catalog) {
    const Scene other = otherSideOf(scene, catalog);
    Scene both = scene;
    both.comparison.reset();
    // The brightest of the differences would pass for the difference of the brightest.
    both.slab = {};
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
