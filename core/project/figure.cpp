#include "core/project/figure.h"

#include <numeric>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/engine/engine.h"
#include "core/graph/other_files.h"
#include "core/graph/region_grid.h"
#include "core/image/alignment.h"
#include "core/view/comparison.h"
#include "core/view/contrast.h"
#include "core/view/stack_painter.h"

namespace reticle {
namespace {

/// A panel that is taller than this for its width is a mistake, and would take memory without bound.
constexpr double tallest = 8;

/// What a panel is painted from.
struct Motif {
    Scene scene;
    Plan plan;
    LayerStack stack;
    Pane pane; ///< Its frame is the panel.
    bool isCamera = false, isDifference = false;

    /// A chart's panel has only a frame.
    bool hasImage() const { return !stack.layers.empty(); }
    const ImageInfo& image() const { return plan[stack.bottom().node].image; }
    /// Those of its layers that have a contrast.
    std::vector<Layer*> scaledLayers() {
        std::vector<Layer*> scaled;
        for (Layer& layer : stack.layers)
            if (const Step& step = plan[layer.node];
                !isCamera && !showsAsLabels(step) && !step.image.indexed && step.image.content != Content::Picture)
                scaled.push_back(&layer);
        return scaled;
    }
};

Box frameOf(int width, double aspect) {
    if (aspect > tallest)
        throw UsageError(TR("core", "It is more than %1 times as high as wide. Zoom in on a part of it."), tallest);
    return {{0, width}, {0, std::max(std::lround(width * aspect), 1L)}};
}

/// What a pane shows of its plane, without the ground round it, at another width.
Pane fieldOf(Pane pane, int width) {
    const PlaneTransform seen = pane.mapping;
    const Point a = seen.toFrame(Point{}),
                b = seen.toFrame(Point{double(pane.plane.size.x), double(pane.plane.size.y)});
    const Interval across{std::max(std::min(a.x, b.x), 0.0), std::min(std::max(a.x, b.x), double(pane.frame.x.end))},
        down{std::max(std::min(a.y, b.y), 0.0), std::min(std::max(a.y, b.y), double(pane.frame.y.end))};
    if (across.width() <= 0 || down.width() <= 0) throw UsageError(TR("core", "None of its image is in view."));
    const double scale = across.width() / width;
    pane.frame = frameOf(width, down.width() / across.width());
    pane.mapping = {
        seen.transposed, seen.toImage(Point{across.low, down.low}), {seen.step.x * scale, seen.step.y * scale}};
    return pane;
}

void openFilesOf(Scene& scene, const Toolkit& toolkit, Progress& progress) {
    const auto open = [&](const OpenRequest& request, Source& source, const std::string& node) {
        if (!source.reader) source = toolkit.formats.open(request, progress);
        Graph used = scene.graph;
        if (used.has(node)) used.output = node;
        addOtherFiles(source, used.pruned(true), toolkit, progress, [](const Message&) {});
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
    const bool isDifference = scene.comparison && scene.comparison->mode == Comparison::Mode::Difference;
    if (isDifference) scene = differenceOf(scene, catalog);
    Motif motif{.scene = scene,
                .plan = {scene.graph, catalog, scene.source},
                .isCamera = scene.showsCameraAlone(catalog),
                .isDifference = isDifference};
    const ImageInfo image = StepOutput(motif.plan, scene.graph.output).image();
    motif.pane = motif.isCamera ? Pane{.frame = usual, .plane = image} : fieldOf(panesOf(scene, image).front(), width);
    if (scene.comparison) {
        motif.scene = otherSideOf(scene, catalog);
        motif.plan = {motif.scene.graph, catalog, motif.scene.source};
        motif.pane.toVolume =
            transformBetweenSides(image, motif.plan[motif.scene.graph.output].image) * motif.pane.toVolume;
    }
    const std::string& node = motif.scene.graph.output;
    motif.stack = LayerStack::of(motif.scene.graph, catalog, motif.plan, node);
    if (isDifference)
        motif.stack.layers.front().display =
            signedDisplay(hostReader.engine, {motif.plan, node}, scene.channel, hostReader.progress);
    else if (!motif.isCamera)
        motif.stack = settled(motif.stack, hostReader.engine, motif.plan, hostReader.progress);
    return motif;
}

void shareContrast(std::span<Motif> motifs) {
    const auto namesItsChannels = [](Motif& motif) {
        if (!motif.hasImage()) return true;
        const ImageInfo& image = motif.image();
        return std::ranges::count(motif.scaledLayers(), &motif.stack.bottom()) == 0 || image.rgb ||
               std::ranges::none_of(motif.stack.bottom().display.visibleChannels(image),
                                    [&](Index c) { return image.channel(c).name.empty(); });
    };
    const bool byName = std::ranges::all_of(motifs, namesItsChannels);
    std::map<std::string, std::vector<ChannelDisplay*>> groups;
    for (Motif& motif : motifs)
        for (Layer* layer : motif.scaledLayers()) {
            const ImageInfo& image = motif.plan[layer->node].image;
            const bool isBottom = layer == &motif.stack.bottom();
            const std::string kind = motif.isDifference ? "difference " : isBottom ? "" : "layer " + layer->node + ' ';
            for (const Index channel : layer->display.visibleChannels(image)) {
                // Red, green and blue go together, or colours would shift.
                const std::string group = image.rgb && channel < 3 ? "rgb " + std::string(nameOf(image.type))
                                          : byName && isBottom     ? "channel " + image.channel(channel).name
                                                                   : std::to_string(channel);
                groups[kind + group].push_back(&layer->display.channels[channel]);
            }
        }
    for (const auto& [group, displays] : groups) {
        const ChannelDisplay first = *displays.front();
        Interval range = *first.range;
        for (const ChannelDisplay* display : displays)
            range = {std::min(range.low, display->range->low), std::max(range.high, display->range->high)};
        for (ChannelDisplay* display : displays)
            std::tie(display->range, display->gamma, display->scaling, display->exposure) =
                std::tie(range, first.gamma, first.scaling, first.exposure);
    }
}

/// The file's name for a layer that is one, and else the node's.
std::string nameOfLayer(const Motif& motif, const Layer& layer, const Catalog& catalog) {
    const Node* node = motif.scene.graph.find(layer.node);
    if (!node) return baseName(motif.scene.source.name);
    return node->inputs.empty() ? baseName(fileOf(*node, catalog[node->filter], motif.scene.source.name).path)
                                : node->name;
}

Tile paintInset(Device& device, const StackPainter& painter, const Pane& pane, const Annotation& inset) {
    const Point whole{double(pane.frame.x.size()), double(pane.frame.y.size())},
        share{inset.to.x - inset.from.x, inset.to.y - inset.from.y};
    const double zoom = inset.zoom();
    const auto pixels = [zoom](double length) { return Range{0, std::max(std::lround(length * zoom), 1L)}; };
    const Tile frame = device.allocate({pixels(share.x * whole.x), pixels(share.y * whole.y)}, SampleType::UInt32);
    device.clear(frame);
    const PlaneTransform& outer = pane.mapping;
    painter.paint({outer.transposed,
                   outer.toImage(Point{inset.from.x * whole.x, inset.from.y * whole.y}),
                   {outer.step.x / zoom, outer.step.y / zoom}},
                  frame);
    return device.download(frame);
}

DrawnPanel draw(const HostReader& hostReader, const Catalog& catalog, Motif& motif,
                std::span<const Annotation> annotations) {
    if (!motif.hasImage()) return {motif.pane.frame.size()};
    Device& device = hostReader.engine.device();
    const Graph& graph = motif.scene.graph;
    const Pane& pane = motif.pane;
    const Tile frame = device.allocate(pane.frame, SampleType::UInt32);
    device.clear(frame);
    StackPainter painter(hostReader.engine, catalog, motif.scene.t, hostReader.progress);
    painter.pause = hostReader.pause;
    if (motif.isCamera)
        painter.add(motif.plan, graph, *graph.find(graph.output), pane.frame.size());
    else
        painter.add(motif.plan, motif.stack, pane, motif.scene.slab);
    painter.paint(pane.mapping, frame);

    DrawnPanel drawn{.size = pane.frame.size(),
                     .pixels = device.download(frame),
                     .image = motif.image(),
                     .warning = painter.warning()};
    for (const Annotation& annotation : annotations)
        if (annotation.kind == Annotation::Kind::Inset) drawn.inset = paintInset(device, painter, pane, annotation);
    if (motif.isCamera) return drawn;
    drawn.image.calibration = pane.plane.calibration;
    drawn.mapping = pane.mapping;
    // A plane that serves for all has no depth, which regions need.
    Affine plane = pane.toVolume;
    if (norm(plane.steps[2]) == 0) plane.steps[2] = unitAxes[2];
    drawn.regions = RegionGrid(motif.plan, graph.output, plane, motif.scene.t).shown(motif.plan.regions());
    for (const Layer* layer : motif.scaledLayers()) {
        const ImageInfo& image = motif.plan[layer->node].image;
        if (image.rgb && !motif.isDifference) continue;
        for (const Index channel : layer->display.visibleChannels(image)) {
            const ChannelDisplay chosen = layer->display.chosen(channel);
            drawn.bars.push_back({channel, chosen.exposed(*chosen.range), layer->display.curveOf(image, channel),
                                  layer->display.coloursOf(image, channel),
                                  layer == &motif.stack.bottom() ? "" : nameOfLayer(motif, *layer, catalog),
                                  chosen.hidden()});
        }
    }
    return drawn;
}

/// Whether the other side of a comparison has planes that lie and show as the first one's do.
bool liesAlike(const Scene& scene, const Scene& other, const Catalog& catalog) {
    const ImageInfo first = Plan(scene.graph, catalog, scene.source)[scene.graph.output].image,
                    second = Plan(other.graph, catalog, other.source)[other.graph.output].image;
    const auto& [x, y, z] = transformBetweenSides(first, second).steps;
    return x[0] > 0 && y[1] > 0 && x[1] == 0 && x[2] == 0 && y[0] == 0 && y[2] == 0 && other.z >= 0 &&
           other.z < second.size.z;
}

} // namespace

void Annotation::check() const {
    const auto isWithin = [](double share) { return share >= 0 && share <= 1; };
    if (!std::ranges::all_of(std::array{from.x, from.y, to.x, to.y}, isWithin))
        throw UsageError(TR("core", "A mark must lie within its panel."));
    const auto [least, most] = std::minmax({to.x - from.x, to.y - from.y});
    if (kind == Kind::Inset && (least < insetSides.low || most > insetSides.high))
        throw UsageError(TR("core", "For an inset, drag over a part that is up to two fifths of the panel across."));
}

const Parameter& Figure::barLengthRow() {
    static const Parameter row{
        .key = "bar_length", .kind = Kind::Length, .initial = Length{}, .range = {0, limits::axisLength}};
    return row;
}

std::vector<Scene> panelsOf(const Scene& scene, const Catalog& catalog) {
    Scene first = scene.showsCameraAlone(catalog) ? withCameraAsOutput(scene, catalog) : scene;
    first.interacting = false;
    first.layer.reset();
    if (scene.compares(catalog)) {
        if (scene.comparison->mode == Comparison::Mode::Difference) return {first};
        const Scene other = otherSideOf(first, catalog);
        const Scene second = liesAlike(first, other, catalog) ? other : first;
        first.comparison.reset();
        return {first, second};
    }
    first.comparison.reset();
    return {first};
}

std::vector<DrawnPanel> drawPanels(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure,
                                   int width) {
    const size_t count = figure.panels.size();
    std::vector<Motif> motifs;
    for (const Figure::Panel& panel : figure.panels) try {
            const auto stage = hostReader.progress.part(motifs.size(), 2 * count);
            const Box usual = motifs.empty() ? frameOf(width, 0.75) : motifs.back().pane.frame;
            const Box forChart = frameOf(width, std::clamp(double(usual.y.size()) / width, 0.6, 1.2));
            motifs.push_back(panel.chart ? Motif{.pane = {.frame = forChart}}
                                         : motifOf(hostReader, toolkit, panel.scene, usual));
        } catch (const UsageError& error) {
            throw UsageError(TR("core", "Panel %1: %2"), motifs.size() + 1, error.message());
        }
    const Index pixels = std::transform_reduce(motifs.begin(), motifs.end(), Index(0), std::plus(),
                                               [](const Motif& motif) { return motif.pane.frame.count(); });
    if (constexpr Index most = 250'000'000; pixels > most)
        throw UsageError(TR("core", "A figure can have at most %1 million pixels. Lower its width or its dpi."),
                         most / 1'000'000);

    using enum Figure::Contrast;
    const size_t together = figure.contrast == Shared ? count : figure.contrast == ByRow ? figure.columnsInUse() : 1;
    for (size_t first = 0; first < count; first += together)
        shareContrast(std::span(motifs).subspan(first, std::min(together, count - first)));
    std::vector<DrawnPanel> drawn;
    for (Motif& motif : motifs) {
        const auto stage = hostReader.progress.part(count + drawn.size(), 2 * count);
        drawn.push_back(draw(hostReader, toolkit.catalog, motif, figure.panels[drawn.size()].annotations));
    }
    return drawn;
}

} // namespace reticle
