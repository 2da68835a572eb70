#include "core/export/displayed.h"

#include "core/engine/engine.h"
#include "core/image/parts.h"
#include "core/view/stack_painter.h"

namespace reticle {
namespace {

ImageInfo pictureOf(const Pane& pane) {
    const auto& spacing = pane.plane.calibration.spacing;
    const bool transposed = pane.mapping.transposed;
    return {.size = {pane.frame.x.size(), pane.frame.y.size(), 1, 3, 1},
            .rgb = true,
            .calibration = {.spacing = {spacing[transposed ? 1 : 0], spacing[transposed ? 0 : 1]},
                            .unit = pane.plane.calibration.unit}};
}

/// All of a pane's plane at its own size, turned as the pane has it.
Pane pixelForPixel(Pane pane) {
    const Point step{std::copysign(1, pane.mapping.step.x), std::copysign(1, pane.mapping.step.y)};
    const Triple size = pane.plane.size.spatial();
    pane.mapping = {pane.mapping.transposed, {step.x < 0 ? size[0] : 0, step.y < 0 ? size[1] : 0}, step};
    pane.frame = pane.mapping.toFrame(pane.plane.box());
    return pane;
}

} // namespace

Tile toPlanarRgb(const View& frame) {
    Tile planes = hostTile(frame.box.with(Axis::C, {0, 3}), SampleType::UInt8);
    forEachRow(planes.box, [&](Index y, Index, Index c, Index) {
        const auto* pixels = frame.row<const Rgba>(y, 0, 0, 0);
        std::transform(pixels, pixels + frame.box.x.size(), planes.row<std::uint8_t>(y, 0, c, 0),
                       [c](Rgba pixel) { return std::uint8_t(pixel >> (8 * c)); });
    });
    return planes;
}

std::unique_ptr<Writer> writeDisplayed(Engine& engine, const Scene& scene, const Toolkit& toolkit,
                                       const Export& request, Progress& progress) {
    if (scene.isOrtho() && scene.showsCameraAlone(toolkit.catalog))
        return writeDisplayed(engine, withCameraAsOutput(scene, toolkit.catalog), toolkit, request, progress);
    const Graph& graph = scene.graph;
    const Plan plan(graph, toolkit.catalog, scene.source);
    const StepOutput shown(plan, graph.output);
    engine.requireRoom(shown);
    const ImageInfo& image = shown.image();
    Pane pane = Pane::straight(image, Axis::Z, scene.crosshairIn(image.size).z.begin);
    if (scene.isOrtho() && scene.orthoView.enlarged) pane = pixelForPixel(panesOf(scene, image).front());
    auto writer = toolkit.formats.create({request.path, pictureOf(pane), request.graph, request.overwrite});

    StackPainter painter(engine, toolkit.catalog, scene.t, progress);
    if (isCamera(graph, graph.output, toolkit.catalog))
        painter.add(plan, graph, *graph.find(graph.output), image.size);
    else
        painter.add(plan, LayerStack::of(graph, toolkit.catalog, plan, graph.output), pane, scene.slab);
    const Index side = engine.device().traits().cellSide;
    forEachCell(Box::whole({pane.plane.size.x, pane.plane.size.y}), {side, side}, progress, [&](const Box& cell) {
        const Tile frame = engine.device().allocate(pane.mapping.toFrame(cell), SampleType::UInt32);
        painter.paint(pane.mapping, frame, Keep::No);
        writer->write(toPlanarRgb(engine.download(shown, frame)));
    });
    progress.check();
    if (const auto warning = painter.warning()) writer->warnings.push_back(*warning);
    return writer;
}

} // namespace reticle
