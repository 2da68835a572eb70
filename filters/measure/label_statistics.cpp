#include "filters/measure/label_statistics.h"

#include "core/base/parallel.h"
#include "filters/measure/by_label.h"

namespace reticle {
namespace {

/// After Chan, Golub and LeVeque (1979), which loses nothing to a large mean.
void merge(Moments& sofar, double count, const Moments& more, double moreCount) {
    const double apart = more.sum / moreCount - sofar.sum / count;
    sofar = {sofar.sum + more.sum,
             sofar.squares + more.squares + apart * apart * count * moreCount / (count + moreCount),
             lesserOf(sofar.least, more.least), greaterOf(sofar.greatest, more.greatest)};
}

void add(Object& object, const RowPiece& piece, std::span<const Moments> channels) {
    const std::array extent{Range{piece.x, piece.x + piece.length}, Range::at(piece.y), Range::at(piece.z)};
    const Triple start{double(piece.x), double(piece.y), double(piece.z)};
    const bool isNew = object.pixels == 0;
    if (isNew)
        object = {
            .label = piece.label, .bounds = extent, .origin = start, .channels = {channels.begin(), channels.end()}};

    const double length = piece.length;
    for (size_t c = 0; c < channels.size() && !isNew; ++c)
        merge(object.channels[c], double(object.pixels), channels[c], length);
    const Triple middle = start - object.origin + Triple{(length - 1) / 2, 0, 0};
    for (size_t axis = 0; axis < 3; ++axis) {
        object.bounds[axis] = {std::min(object.bounds[axis].begin, extent[axis].begin),
                               std::max(object.bounds[axis].end, extent[axis].end)};
        object.products[axis] = object.products[axis] + length * middle[axis] * middle;
    }
    object.products[0][0] += length * (length * length - 1) / 12;
    object.places = object.places + length * middle;
    object.pixels += piece.length;
    object.boundary += piece.boundary;
}

/// The objects that one thread sums up. Each has its pieces in storage order, however many threads there are.
struct alignas(64) Share {
    ByLabel<Object> objects;
    decltype(LabelStatistics::overlaps) overlaps;
};

} // namespace

LabelStatistics::LabelStatistics(Context& context, const PieceRequest& request, bool isVolume) {
    const bool isLarge = request.volume.count() > 1 << 20;
    std::vector<Share> shares(isLarge ? std::bit_floor(unsigned(std::min(coreCount(), 16))) : 1);
    forEachListOfPieces(context, request, [&](std::span<const RowPiece> pieces, std::span<const Moments> moments) {
        const size_t channels = moments.size() / pieces.size(), mask = shares.size() - 1;
        inParallel(shares.size(), context.progress(), [&](size_t number) {
            Share& share = shares[number];
            for (size_t index = 0; index < pieces.size(); ++index) {
                const RowPiece& piece = pieces[index];
                if ((piece.label & mask) != number) continue;
                add(share.objects[piece.label], piece, moments.subspan(index * channels, channels));
                if (piece.relative != 0) share.overlaps[{piece.label, piece.relative}] += piece.length;
            }
        });
    });
    for (Share& share : shares) {
        std::ranges::move(std::move(share.objects).take(), std::back_inserter(objects));
        overlaps.merge(share.overlaps);
    }
    std::ranges::sort(objects, {}, &Object::label);
    for (const Object& object : objects)
        if (!isVolume && object.bounds[2].size() > 1) refuseSeveralPlanes(object.label);
}

} // namespace reticle
