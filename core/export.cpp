#include "core/export.h"

#include "core/display.h"

namespace reticle {
namespace {

ImageInfo displayedInfo(const ImageInfo& image) {
    const Mapping mapping = uprightMapping(image);
    const Size size = mapping.toFrame(image.box()).size();
    const auto& spacing = image.calibration.spacing;
    return {.size = {size.x, size.y, 1, 3, 1},
            .rgb = true,
            .calibration = {.spacing = {spacing[mapping.transposed ? 1 : 0], spacing[mapping.transposed ? 0 : 1]},
                            .unit = image.calibration.unit}};
}

void writeDisplayed(Engine& engine, const Port& port, const AsDisplayed& view, Writer& writer, Job& job) {
    PlanePainter painter(engine, port.plan, view.look, view.z, view.t, job);
    const Job::Stage painting(job, job.progress(), 1);
    const Mapping mapping = uprightMapping(port.image());
    const std::vector<Box> cells = painter.cells(port.image().box());
    for (size_t i = 0; i < cells.size(); ++i) {
        const auto stage = job.part(i, cells.size());
        const Tile frame = engine.device().allocate(mapping.toFrame(cells[i]), SampleType::UInt32);
        painter.paint(cells[i], mapping, frame, Keep::No);
        writer.write(toPlanarRgb(engine.download(port, frame)));
    }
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

std::unique_ptr<Writer> writeResult(Engine& engine, const Port& port, const Formats& formats, const Export& request,
                                    Job& job) {
    const ImageInfo image = request.asDisplayed ? displayedInfo(port.image()) : port.image();
    auto writer = formats.create({request.path, image, request.graph, request.overwrite});
    if (request.asDisplayed) {
        writeDisplayed(engine, port, *request.asDisplayed, *writer, job);
    } else {
        const auto write = [&](const Tile& unit) { writer->write(engine.download(port, unit)); };
        engine.stream(port, image.box(), job, write, writer->grain(), Keep::No);
    }
    job.check();
    if (const auto shortfall = engine.shortfall(port)) writer->warnings.push_back(*shortfall);
    return writer;
}

} // namespace reticle
