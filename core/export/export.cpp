#include "core/export/export.h"

#include <future>
#include <mutex>

#include "core/engine/engine_pool.h"
#include "core/engine/schedule.h"
#include "core/export/mesh_export.h"
#include "core/export/transform_export.h"

namespace reticle {
namespace {

/// Small enough that the first and the last part, which overlap with nothing, do not matter.
constexpr Index partBytes = 32 << 20;

/// Downloads and writes one tile while the next is read and computed.
class WriteBehind {
public:
    WriteBehind(Engine& engine, Writer& writer, std::mutex& turn) : engine_(engine), writer_(writer), turn_(turn) {}

    void write(const StepOutput& stepOutput, const Box& box, Progress& progress) {
        const auto inParts = [&](const Tile& unit) {
            // A unit that had to be computed at once need not be downloaded at once.
            const Size size = unit.box.size();
            const Index planes = divideUp(partBytes, unit.bytes() / size.z);
            for (Index z = unit.box.z.begin, step = roundUp(planes, writer_.grain().z); z < unit.box.z.end; z += step)
                start(unit.crop(unit.box.with(Axis::Z, {z, z + step})));
            // The engine's budget does not count a tile that it has handed over.
            if (unit.bytes() > engine_.budget() / 16) wait();
        };
        engine_.stream(stepOutput, box, progress, inParts, writer_.grain(), Keep::No);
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
    }

    Engine& engine_;
    Writer& writer_;
    std::mutex& turn_;
    Arrival arrival_;
    std::future<void> writing_;
};

} // namespace

void writeBox(const EnginePool& engines, const StepOutput& stepOutput, const Box& box, Writer& writer,
              Progress& progress) {
    const Index each = divideUp(box.count() * bytesOf(stepOutput.image().type), Index(engines.size()));
    const std::vector<Box> parts = partsOf(stepOutput, box, writer.grain(), std::min(each, partBytes));
    std::vector<double> weights;
    for (const Box& part : parts) weights.push_back(double(part.count()));

    std::mutex turn;
    std::deque<WriteBehind> behind;
    for (size_t member = 0; member < engines.size(); ++member) behind.emplace_back(engines[member], writer, turn);
    engines.share(weights, progress, [&](size_t member, size_t part, Progress& own) {
        behind[member].write(stepOutput, parts[part], own);
    });
    for (WriteBehind& last : behind) last.wait();
}

std::unique_ptr<Writer> writeResult(const EnginePool& engines, const StepOutput& stepOutput, const Formats& formats,
                                    const Export& request, Progress& progress) {
    Engine& engine = engines.leader();
    engine.requireRoom(stepOutput);
    if (namesTransform(request.path)) return writeTransform(engine, stepOutput, request, progress);
    const ImageInfo& image = stepOutput.image();
    auto writer = namesMesh(request.path) ? writeMesh(engine, stepOutput, request, progress)
                                          : formats.create({request.path, image, request.graph, request.overwrite,
                                                            request.compress, request.regions});
    if (!namesMesh(request.path)) writeBox(engines, stepOutput, image.box(), *writer, progress);
    progress.check();
    if (const auto warning = engine.warning(stepOutput)) writer->warnings.push_back(*warning);
    return writer;
}

} // namespace reticle
