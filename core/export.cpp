#include "core/export.h"

#include <future>

#include "core/display.h"
#include "core/schedule.h"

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

/// Downloads and writes one unit while the next is read and computed.
class WriteBehind {
public:
    WriteBehind(Engine& engine, const Port& port, Writer& writer) : engine_(engine), port_(port), writer_(writer) {}

    void write(const Box& box, Job& job) {
        // Small enough that the first and the last unit, which overlap with nothing, do not matter.
        constexpr Index unitBytes = 32 << 20;
        const bool large = box.count() * bytesOf(port_.image().type) > unitBytes;
        if (const auto parts = large ? halves(port_, box, writer_.grain(), 0) : std::nullopt) {
            const double middle = double(parts->front().count()) / double(box.count());
            for (const int half : {0, 1}) {
                const Job::Stage stage(job, half == 0 ? 0 : middle, half == 0 ? middle : 1);
                write((*parts)[half], job);
            }
        } else {
            engine_.stream(port_, box, job, [this](const Tile& unit) { start(unit); }, writer_.grain(), Keep::No);
        }
    }

    void wait() {
        if (writing_.valid()) writing_.get();
        arrival_ = {};
    }

private:
    void start(const Tile& unit) {
        Arrival next = engine_.device().startDownload(unit);
        wait();
        arrival_ = std::move(next);
        writing_ = std::async(std::launch::async, [this] { writer_.write(arrival_()); });
        // The engine's budget does not count a unit that it has handed over.
        if (unit.bytes() > engine_.budget() / 16) wait();
    }

    Engine& engine_;
    const Port& port_;
    Writer& writer_;
    Arrival arrival_;
    std::future<void> writing_;
};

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
        WriteBehind behind(engine, port, *writer);
        behind.write(image.box(), job);
        behind.wait();
    }
    job.check();
    if (const auto shortfall = engine.shortfall(port)) writer->warnings.push_back(*shortfall);
    return writer;
}

} // namespace reticle
