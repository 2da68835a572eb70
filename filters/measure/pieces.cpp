#include "filters/measure/pieces.h"

#include "core/base/error.h"
#include "filters/common/buffer.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

struct Lister {
    /// It takes the rows in halves if their pieces outgrow the room.
    void list(const Box& rows) const {
        Device& device = context.device();
        PiecesTask listing{rows, labels, relatives};
        const Buffer<std::uint32_t> firsts(device, listing.domain().count() + 1);
        listing.firsts = firsts.data();
        context.run(listing);
        context.run(PrefixSumTask{firsts.data(), firsts.size()});
        const Index count = firsts.last(device), channels = intensities.data ? intensities.box.c.size() : 0;
        if (count == 0) return;
        if (count * Index(sizeof(RowPiece) + channels * sizeof(Moments)) > room && rows.count() > rows.x.size()) {
            for (const Box& half : slabsOf(rows, rows.count() / 2)) list(half);
            return;
        }
        const Buffer<RowPiece> pieces(device, count);
        const Buffer<Moments> moments(device, count * channels);
        listing.list = pieces.data();
        context.run(listing);
        if (directions.count > 0) context.run(BoundaryTask{labels, directions, pieces.data(), count});
        const Arrival piecesArrive = pieces.startDownload(device);
        if (channels > 0) context.run(MomentsTask{intensities, pieces.data(), count, moments.data()});
        const Tile momentsOnHost = channels > 0 ? moments.startDownload(device)() : Tile{}, onHost = piecesArrive();
        visit({reinterpret_cast<const RowPiece*>(onHost.data), size_t(count)},
              {reinterpret_cast<const Moments*>(momentsOnHost.data), size_t(moments.size())});
    }

    Context& context;
    Tile labels, intensities, relatives;
    const Directions& directions;
    Index room;
    const VisitPieces& visit;
};

} // namespace

void forEachListOfPieces(Context& context, const PieceRequest& request, const VisitPieces& visit) {
    const Index bytesPerPixel = 4 + (request.relatives ? 4 : 0) + 4 * request.intensities.value_or(Box{}).c.size();
    const Index side = context.device().traits().cellSide, room = context.preparedLimit() / 4;
    const std::vector<Box> slabs = slabsOf(request.volume, std::min(2 * room / bytesPerPixel, 8 * side * side));
    const int directions = request.directions.count;
    // The kernels take rows that begin at 0, so a part of the rows is moved there, and its pieces back.
    const auto left = int(request.volume.x.begin);
    const auto atZero = [&](Tile tile) {
        tile.box.x = {0, tile.box.x.size()};
        return tile;
    };
    const VisitPieces movedBack = [&](std::span<const RowPiece> pieces, std::span<const Moments> moments) {
        std::vector<RowPiece> moved(pieces.begin(), pieces.end());
        for (RowPiece& piece : moved) piece.x += left;
        visit(moved, moments);
    };
    const auto labelsIn = [&](const Box& box) {
        if (!request.draw) return context.pull(0, box, Keep::ForOthers);
        Tile drawn = context.device().allocate(box, SampleType::UInt32);
        context.load(drawn, request.draw);
        return drawn;
    };
    Box whole = hull(request.volume, Box::whole(request.image));
    std::tie(whole.c, whole.t) = std::tie(request.volume.c, request.volume.t);
    for (size_t index = 0; const Box& slab : slabs) {
        const auto stage = context.progress().part(index++, slabs.size());
        const auto pull = [&](size_t port, const std::optional<Box>& from) {
            return from ? atZero(context.pull(port, {slab.x, slab.y, slab.z, from->c, from->t}, Keep::ForOthers))
                        : Tile{};
        };
        // The directions lead to the rows on either side, and to the next plane.
        Box reach = slab.grown({0, directions > 0, 0});
        reach.z.end += directions > 4 ? 1 : 0;
        const Lister lister{context,
                            atZero(labelsIn(intersection(reach, whole))),
                            pull(1, request.intensities),
                            pull(2, request.relatives),
                            request.directions,
                            std::min<Index>(room, 64 << 20),
                            left > 0 ? movedBack : visit};
        lister.list(slab.with(Axis::X, {0, slab.x.size()}));
    }
}

void refuseSeveralPlanes(std::uint32_t label) {
    throw UsageError(TR("filters",
                        "Object %1 lies in several planes. Measure in 3 dimensions[[ (dims=3)]], or label each plane "
                        "by itself first."),
                     Index(label));
}

} // namespace reticle
