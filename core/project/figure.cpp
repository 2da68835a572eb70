#include "core/project/figure.h"

#include <numeric>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/other_files.h"
#include "core/graph/region_grid.h"
#include "core/view/comparison.h"
#include "core/view/slice.h"

namespace reticle {
namespace {

/// A panel that is taller than this for its width is a mistake, and would take memory without bound.
constexpr double tallest = 8;

/// What a panel is painted from.
struct Motif {
    Slice slice;
    Index t = 0;
    Box frame;
    std::optional<PlaneTransform> mapping;
    bool isDifference = false;
    std::vector<Region> regions;

    const ImageInfo& image() const { return slice.plan[slice.look.node].image; }
    bool hasContrast() const { return mapping && !image().indexed && image().content != Content::Picture; }
};

Box frameOf(int width, double aspect) {
    if (aspect > tallest)
        throw UsageError(TR("core", "It is more than %1 times as high as wide. Zoom in on a part of it."), tallest);
    return {{0, width}, {0, std::max(std::lround(width * aspect), 1L)}};
}

/// What the viewport shows of the image, without the ground round it.
std::pair<Box, PlaneTransform> fieldOf(const Viewport& viewport, const ImageInfo& image, int width) {
    const PlaneTransform seen = viewport.mapping(image);
    const Point a = seen.toFrame(Point{}), b = seen.toFrame(Point{double(image.size.x), double(image.size.y)});
    const Interval across{std::max(std::min(a.x, b.x), 0.0), std::min<double>(std::max(a.x, b.x), viewport.width)},
        down{std::max(std::min(a.y, b.y), 0.0), std::min<double>(std::max(a.y, b.y), viewport.height)};
    if (across.width() <= 0 || down.width() <= 0) throw UsageError(TR("core", "None of its image is in view."));
    const double scale = across.width() / width;
    return {frameOf(width, down.width() / across.width()),
            {seen.transposed, seen.toImage(Point{across.low, down.low}), {seen.step.x * scale, seen.step.y * scale}}};
}

void openFilesOf(Scene& scene, const Toolkit& toolkit, Progress& progress) {
    const auto open = [&](const OpenRequest& request, Source& source, const std::string& node) {
        if (!source.reader) source = toolkit.formats.open(request, progress);
        Graph used = scene.graph;
        if (used.has(node)) used.output = node;
        used.nodes = used.nodesInUse();
        addOtherFiles(source, used, toolkit, progress, [](const Message&) {});
    };
    open(scene.request, scene.source, scene.graph.output);
    if (!scene.comparison) return;
    Source& other = scene.comparison->isOfFiles() ? scene.comparison->source : scene.source;
    open(scene.comparison->request, other, scene.comparison->node);
    scene.source.others.merge(OtherFiles(other.others));
}

/// A camera fills a frame of any shape, and takes that of `usual`.
Motif motifOf(const HostReader& hostReader, const Toolkit& toolkit, Scene scene, const Box& usual) {
    const auto width = int(usual.x.size());
    const Catalog& catalog = toolkit.catalog;
    openFilesOf(scene, toolkit, hostReader.progress);
    const bool isDifference = scene.comparison.has_value();
    if (isDifference) scene = differenceOf(scene, catalog);
    Plan plan(scene.graph, catalog, scene.source);
    const std::string& node = scene.graph.output;
    const ImageInfo image = StepOutput(plan, node).image();
    const Look look = Look::of(scene.graph, plan, node);
    if (const Node* camera = scene.camera(catalog)) {
        const CameraPlan cameraPlan(std::move(plan), *camera, catalog, usual.size());
        return {{hostReader.engine, catalog, cameraPlan.plan, look, {}, hostReader.progress}, scene.t, usual};
    }
    const auto [frame, mapping] = fieldOf(scene.viewport, image, width);
    Slice slice(hostReader.engine, catalog, std::move(plan), look, {Axis::Z, scene.z, scene.slab}, hostReader.progress);
    slice.look.display =
        isDifference ? signedDisplay(hostReader.engine, slice.stepOutput(), scene.channel, hostReader.progress)
                     : settled(slice.look.display, hostReader.engine, {slice.plan, look.node}, hostReader.progress);
    return {slice, scene.t, frame, mapping, isDifference, RegionGrid(slice.plan, node).shown(scene.graph.regions)};
}

void shareContrast(std::span<Motif> motifs) {
    const bool byName = std::ranges::all_of(motifs, [](const Motif& motif) {
        const ImageInfo& image = motif.image();
        return !motif.hasContrast() || image.rgb ||
               std::ranges::none_of(motif.slice.look.display.visibleChannels(image),
                                    [&](Index c) { return image.channel(c).name.empty(); });
    });
    std::map<std::string, std::vector<ChannelDisplay*>> groups;
    for (Motif& motif : motifs)
        if (Display& display = motif.slice.look.display; motif.hasContrast())
            for (const Index channel : display.visibleChannels(motif.image())) {
                const ImageInfo& image = motif.image();
                // Red, green and blue go together, or colours would shift.
                const std::string group = image.rgb && channel < 3 ? "rgb " + std::string(nameOf(image.type))
                                          : byName                 ? "channel " + image.channel(channel).name
                                                                   : std::to_string(channel);
                groups[(motif.isDifference ? "difference " : "") + group].push_back(&display.channels[channel]);
            }
    for (const auto& [group, displays] : groups) {
        Interval range = *displays.front()->range;
        for (const ChannelDisplay* display : displays)
            range = {std::min(range.low, display->range->low), std::max(range.high, display->range->high)};
        for (ChannelDisplay* display : displays)
            std::tie(display->range, display->gamma) = std::pair(range, displays.front()->gamma);
    }
}

DrawnPanel draw(const HostReader& hostReader, const Motif& motif) {
    Device& device = hostReader.engine.device();
    const Tile frame = device.allocate(motif.frame, SampleType::UInt32);
    device.clear(frame);
    motif.slice.painter(hostReader.engine, motif.t, hostReader.progress)
        .paintAll(motif.mapping.value_or(PlaneTransform{}), frame, Keep::Yes, hostReader.pause);
    DrawnPanel drawn{
        device.download(frame), motif.image(), motif.mapping, {}, hostReader.engine.warning(motif.slice.stepOutput()),
        motif.regions};
    if (const Display& display = motif.slice.look.display;
        motif.hasContrast() && (!drawn.image.rgb || motif.isDifference))
        for (const Index channel : display.visibleChannels(drawn.image))
            drawn.bars.push_back({channel, *display.chosen(channel).range, display.gammaOf(drawn.image, channel),
                                  display.coloursOf(drawn.image, channel)});
    return drawn;
}

} // namespace

const Parameter& Figure::barLengthRow() {
    static const Parameter row{
        .key = "bar_length", .kind = Kind::Length, .initial = Length{}, .range = {0, limits::axisLength}};
    return row;
}

std::vector<Scene> panelsOf(const Scene& scene, const Catalog& catalog) {
    std::vector<Scene> scenes{scene};
    const bool subtracts = scene.compares(catalog) && scene.comparison->mode == Comparison::Mode::Difference;
    if (scene.compares(catalog) && !subtracts) scenes.push_back(otherSideOf(scene, catalog));
    for (Scene& each : scenes) {
        if (!subtracts) each.comparison.reset();
        each.orthoCamera.clear();
        each.interacting = false;
        // Of three slices, the plane across z is taken, whole.
        if (scene.isOrtho()) {
            const Plan plan(scene.graph, catalog, scene.source);
            const ImageInfo& image = StepOutput(plan, scene.graph.output).image();
            each.viewport = Viewport::fitting(image, image.box(), scene.viewport.width, scene.viewport.height);
        }
    }
    return scenes;
}

std::vector<DrawnPanel> drawPanels(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure,
                                   int width) {
    const size_t count = figure.panels.size();
    std::vector<Motif> motifs;
    for (const Figure::Panel& panel : figure.panels) try {
            const auto stage = hostReader.progress.part(motifs.size(), 2 * count);
            motifs.push_back(
                motifOf(hostReader, toolkit, panel.scene, motifs.empty() ? frameOf(width, 0.75) : motifs.back().frame));
        } catch (const UsageError& error) {
            throw UsageError(TR("core", "Panel %1: %2"), motifs.size() + 1, error.message());
        }
    const Index pixels = std::transform_reduce(motifs.begin(), motifs.end(), Index(0), std::plus(),
                                               [](const Motif& motif) { return motif.frame.count(); });
    if (constexpr Index most = 250'000'000; pixels > most)
        throw UsageError(TR("core", "A figure can have at most %1 million pixels. Lower its width or its dpi."),
                         most / 1'000'000);

    using enum Figure::Contrast;
    const size_t together = figure.contrast == Shared ? count : figure.contrast == ByRow ? figure.columnsInUse() : 1;
    for (size_t first = 0; first < count; first += together)
        shareContrast(std::span(motifs).subspan(first, std::min(together, count - first)));
    std::vector<DrawnPanel> drawn;
    for (const Motif& motif : motifs) {
        const auto stage = hostReader.progress.part(count + drawn.size(), 2 * count);
        drawn.push_back(draw(hostReader, motif));
    }
    return drawn;
}

} // namespace reticle
