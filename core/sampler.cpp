#include "core/sampler.h"

#include "core/parts.h"

namespace reticle {

void Sampler::forEachPiece(const Box& box, const std::function<void(const Box&)>& visit) const {
    constexpr Index side = 1024;
    forEachCell(box, {side, side}, job, visit);
}

Tile Sampler::fetch(const Port& port, const Box& piece) const {
    pause();
    job.check();
    const Tile stored = engine.download(port, engine.pull(port, piece, job));
    Tile values = hostTile(piece, SampleType::Float64);
    visitType(stored.type, [&]<class T>(T) {
        forEachRow(piece, [&](Index y, Index z, Index c, Index t) {
            std::copy_n(stored.row<const T>(y, z, c, t), piece.x.size(), values.row<double>(y, z, c, t));
        });
    });
    return values;
}

} // namespace reticle
