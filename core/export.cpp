#include "core/export.h"

#include <future>
#include <mutex>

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
    WriteBehind(Engine& engine, Writer& writer, std::mutex& turn) : engine_(engine), writer_(writer), turn_(turn) {}

    void write(const Port& port, const Box& box, Job& job) {
        engine_.stream(port, box, job, [this](const Tile& unit) { start(unit); }, writer_.grain(), Keep::No);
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
        writing_ = std::async(std::launch::async, [this] {
            const Tile host = arrival_();
            const std::lock_guard lock(turn_);
            writer_.write(host);
        });
        // The engine's budget does not count a unit that it has handed over.
        if (unit.bytes() > engine_.budget() / 16) wait();
    }

    Engine& engine_;
    Writer& writer_;
    std::mutex& turn_;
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

std::vector<Box> partsOf(const Port& port, const Box& box, const Size& grain, Index bytes) {
    const auto two = box.count() * bytesOf(port.image().type) > bytes ? halves(port, box, grain, 0) : std::nullopt;
    if (!two) return {box};
    std::vector<Box> parts = partsOf(port, two->front(), grain, bytes);
    std::ranges::copy(partsOf(port, two->back(), grain, bytes), std::back_inserter(parts));
    return parts;
}

void writeBox(const Team& team, const Port& port, const Box& box, Writer& writer, Job& job) {
    // Small enough that the first and the last part, which overlap with nothing, do not matter.
    const Index each = divideUp(box.count() * bytesOf(port.image().type), Index(team.size()));
    const std::vector<Box> parts = partsOf(port, box, writer.grain(), std::min<Index>(each, 32 << 20));
    std::vector<double> weights;
    for (const Box& part : parts) weights.push_back(double(part.count()));

    std::mutex turn;
    std::deque<WriteBehind> behind;
    for (size_t member = 0; member < team.size(); ++member) behind.emplace_back(team[member], writer, turn);
    team.share(weights, job,
               [&](size_t member, size_t part, Job& own) { behind[member].write(port, parts[part], own); });
    for (WriteBehind& last : behind) last.wait();
}

std::unique_ptr<Writer> writeResult(const Team& team, const Port& port, const Formats& formats, const Export& request,
                                    Job& job) {
    Engine& engine = team.leader();
    engine.requireRoom(port);
    const ImageInfo image = request.asDisplayed ? displayedInfo(port.image()) : port.image();
    auto writer = formats.create({request.path, image, request.graph, request.overwrite});
    if (request.asDisplayed)
        writeDisplayed(engine, port, *request.asDisplayed, *writer, job);
    else
        writeBox(team, port, image.box(), *writer, job);
    job.check();
    if (const auto shortfall = engine.shortfall(port)) writer->warnings.push_back(*shortfall);
    return writer;
}

} // namespace reticle
