#include "core/engine/host_reader.h"

#include "core/engine/engine.h"
#include "core/image/parts.h"

namespace reticle {

void HostReader::forEachPiece(const Box& box, const std::function<void(const Box&)>& visit) const {
    constexpr Index side = 1024;
    forEachCell(box, {side, side}, progress, visit);
}

Tile HostReader::fetch(const StepOutput& stepOutput, const Box& piece) const {
    pause();
    progress.check();
    const Tile stored = engine.download(stepOutput, engine.pull(stepOutput, piece, progress));
    Tile values = hostTile(piece, SampleType::Float64);
    visitType(stored.type, [&]<class T>(T) {
        forEachRow(piece, [&](Index y, Index z, Index c, Index t) {
            std::copy_n(stored.row<const T>(y, z, c, t), piece.x.size(), values.row<double>(y, z, c, t));
        });
    });
    return values;
}

} // namespace reticle
