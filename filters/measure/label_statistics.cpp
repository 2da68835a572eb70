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

void add(Object& object, const Object& more) {
    if (object.pixels == 0) {
        object = more;
        return;
    }
    const auto count = double(more.pixels);
    for (size_t c = 0; c < more.channels.size(); ++c)
        merge(object.channels[c], double(object.pixels), more.channels[c], count);
    const Triple shift = more.origin - object.origin, places = more.places + count * shift;
    for (size_t axis = 0; axis < 3; ++axis) {
        object.bounds[axis] = {std::min(object.bounds[axis].begin, more.bounds[axis].begin),
                               std::max(object.bounds[axis].end, more.bounds[axis].end)};
        object.products[axis] =
            object.products[axis] + more.products[axis] + shift[axis] * places + more.places[axis] * shift;
    }
    object.places = object.places + places;
    object.pixels += more.pixels;
    object.boundary += more.boundary;
    object.atBorder += more.atBorder;
}

/// Of a piece's boundary, the share of the lines that enter or leave the image there.
double boundaryAtBorder(const RowPiece& piece, const Directions& directions, const Size& image) {
    const bool isFirst = piece.x == 0, isLast = piece.x + piece.length == image.x;
    const auto isInner = [](int place, Index length) { return place > 0 && place + 1 < length; };
    if (!isFirst && !isLast && isInner(piece.y, image.y) && (directions.count <= 4 || isInner(piece.z, image.z)))
        return 0;
    double sum = 0;
    for (const Directions::Direction& way : std::span(directions.all, directions.count))
        for (const int sign : {-1, 1}) {
            const bool hasRow = Range{0, image.y}.contains(piece.y + sign * way.y) &&
                                Range{0, image.z}.contains(piece.z + sign * way.z);
            const int leaving = hasRow ? int(sign * way.x < 0 ? isFirst : sign * way.x > 0 && isLast) : piece.length;
            sum += way.weight * leaving / 2;
        }
    return sum;
}

/// The objects that one thread sums up. Each has its pieces in storage order, however many threads there are.
struct alignas(64) Share {
    ByLabel<Object> objects;
    decltype(LabelStatistics::overlaps) overlaps;
};

} // namespace

LabelStatistics::LabelStatistics(Context& context, const PieceRequest& request) {
    const bool isLarge = request.volume.count() > 1 << 20;
    std::vector<Share> shares(isLarge ? std::bit_floor(unsigned(std::min(coreCount(), 16))) : 1);
    forEachListOfPieces(context, request, [&](std::span<const RowPiece> pieces, std::span<const Moments> moments) {
        const size_t channels = moments.size() / pieces.size(), mask = shares.size() - 1;
        inParallel(shares.size(), context.progress(), [&](size_t number) {
            Share& share = shares[number];
            for (size_t index = 0; index < pieces.size(); ++index) {
                const RowPiece& piece = pieces[index];
                if ((piece.label & mask) != number) continue;
                Object& object = share.objects[piece.label];
                add(object, piece, moments.subspan(index * channels, channels));
                object.atBorder += boundaryAtBorder(piece, request.directions, request.image);
                if (piece.relative != 0) share.overlaps[{piece.label, piece.relative}] += piece.length;
            }
        });
    });
    for (Share& share : shares) {
        std::ranges::move(std::move(share.objects).take(), std::back_inserter(objects));
        overlaps.merge(share.overlaps);
    }
    std::ranges::sort(objects, {}, &Object::label);
}

LabelStatistics::LabelStatistics(std::span<const LabelStatistics* const> parts) {
    ByLabel<Object> all;
    for (const LabelStatistics* part : parts) {
        for (const Object& object : part->objects) add(all[object.label], object);
        for (const auto& [labels, pixels] : part->overlaps) overlaps[labels] += pixels;
    }
    objects = std::move(all).take();
    std::ranges::sort(objects, {}, &Object::label);
}

void LabelStatistics::replaceWith(const LabelStatistics& whole) {
    const auto isReplaced = [&](std::uint32_t label) {
        return std::ranges::binary_search(whole.objects, label, {}, &Object::label);
    };
    std::erase_if(objects, [&](const Object& object) { return isReplaced(object.label); });
    std::erase_if(overlaps, [&](const auto& entry) { return isReplaced(entry.first.first); });
    *this = LabelStatistics(std::array<const LabelStatistics*, 2>{this, &whole});
    mayOverlap = true;
}

Index LabelStatistics::bytes() const {
    const size_t channels = objects.empty() ? 0 : objects.front().channels.size();
    return Index(objects.size() * (sizeof(Object) + channels * sizeof(Moments)) + 64 * overlaps.size() + sizeof *this);
}

} // namespace reticle
