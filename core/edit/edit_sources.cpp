#include "core/edit/edit_sources.h"

#include "core/edit/flood_fill.h"
#include "core/engine/engine.h"
#include "core/image/outline.h"
#include "core/image/parts.h"
#include "core/operation/regrid.h"
#include "core/source/memory_source.h"

namespace reticle {
namespace {

Tile distancesOf(const HostReader& reader, const Catalog& catalog, const Tile& mask, const Triple& spacing) {
    Graph graph;
    const std::string node = graph.branch(catalog["distance"], sourceName);
    const ImageInfo image{.content = Content::Mask, .calibration = {.spacing = {spacing[0], spacing[1], spacing[2]}}};
    const Plan plan(graph, catalog, memorySource(mask, image));
    const StepOutput output(plan, node);
    // A copy has no gaps between its rows.
    Tile distances = hostTile(mask.box, SampleType::Float32);
    copyOverlap(reader.engine.download(output, reader.engine.pull(output, mask.box, reader.progress, Keep::No)),
                distances);
    return distances;
}

} // namespace

bool startsEmpty(const StepOutput& node) {
    return node.step().operation->inputBox(0, node.image().box()).empty();
}

Painting emptyPainting(const ImageInfo& node) {
    return {.labels = StoredLabels(),
            .size = node.size,
            .toFile = transformBetween(node, node.file.image()).value_or(Affine{}),
            .fileSize = {node.file.size.x, node.file.size.y, node.file.size.z},
            .isMask = node.content == Content::Mask,
            .planar = node.planar,
            .legend = node.legend.value_or(Legend())};
}

LabelMap frozenLabels(const HostReader& reader, const StepOutput& node) {
    constexpr Index side = 4096, voxelsAtOnce = 1 << 24;
    const Size& size = node.image().size;
    reader.engine.requireRoom(node);
    LabelMap labels;
    forEachCell(node.image().box(), {side, side, divideUp(voxelsAtOnce, size.x * size.y)}, reader.progress,
                [&](const Box& part) {
                    reader.pause();
                    reader.engine.stream(
                        node, part, reader.progress,
                        [&](const Tile& unit) { labels = labels.with(reader.engine.download(node, unit)); }, {},
                        Keep::No);
                });
    return labels;
}

EditSubject subjectFor(const HostReader& reader, const Catalog& catalog, Plan plan, const std::string& node,
                       const std::string& intensities, Index channel) {
    const ImageInfo image = StepOutput(plan, node).image();
    plan.add(intensities, intensities, alignedTo({plan[intensities].image}, image));
    const auto values = [&reader, plan = std::move(plan), intensities, channel](const Box& box) {
        const StepOutput output(plan, intensities);
        const Size& size = output.image().size;
        return reader.fetch(output, {box.x, box.y, box.z, Range::at(std::min(channel, size.c - 1)),
                                     Range::at(std::min(box.t.begin, size.t - 1))});
    };
    const auto distances = [&](const Tile& mask, const Triple& spacing) {
        return distancesOf(reader, catalog, mask, spacing);
    };
    return {{}, image, values, distances};
}

Region wandOutline(const HostReader& reader, const StepOutput& image, const Box& pixel, double tolerance) {
    const double own = *reinterpret_cast<const double*>(reader.fetch(image, pixel).data);
    const auto testFor = [&](const Box& cell) -> PixelTest {
        return [=, values = reader.fetch(image, cell)](Index x, Index y) {
            return std::abs(values.at(x, y, cell.z.begin, cell.c.begin, cell.t.begin) - own) <= tolerance;
        };
    };
    const Box whole = image.image().box();
    Region all = outlineOf(floodFill({pixel.x.begin, pixel.y.begin, pixel.z.begin},
                                     {whole.x, whole.y, pixel.z, pixel.c, pixel.t}, false, testFor, reader.progress));
    if (all.points.empty()) return all;
    const auto outer = std::ranges::max(all.rings(), {}, [](auto ring) { return std::abs(signedArea(ring)); });
    return {{}, Region::Shape::Polygon, {outer.begin(), outer.end()}};
}

} // namespace reticle
