#include "filters/measure/label_statistics.h"

#include "core/base/error.h"
#include "filters/common/buffer.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

constexpr Index largestSlab = 1 << 24;

/// After Chan, Golub and LeVeque (1979), which loses nothing to a large mean.
void merge(Moments& sofar, double count, const Moments& more, double moreCount) {
    const double apart = more.sum / moreCount - sofar.sum / count;
    sofar = {sofar.sum + more.sum,
             sofar.squares + more.squares + apart * apart * count * moreCount / (count + moreCount),
             lesserOf(sofar.least, more.least), greaterOf(sofar.greatest, more.greatest)};
}

} // namespace

LabelStatistics::LabelStatistics(Context& context, const Request& request) {
    // At worst each pixel is a piece.
    const Index bytesPerPixel = 48 + 40 * (request.intensities ? request.intensities->c.size() : 0);
    const Index bytes = std::min(context.preparedLimit() / 2, Index(1) << 30);
    const std::vector<Box> slabs = slabsOf(request.volume, std::min(bytes / bytesPerPixel, largestSlab));
    for (size_t index = 0; index < slabs.size(); ++index) {
        const auto stage = context.progress().part(index, slabs.size());
        addSlab(context, request, slabs[index]);
    }
    std::ranges::sort(objects, {}, &Object::label);
    for (const Object& object : objects)
        if (!request.isVolume && object.bounds[2].size() > 1)
            throw UsageError(TR("filters",
                                "Object %1 lies in several planes, and dims is 2. Set dims to 3, or put label with "
                                "dims=2 before it."),
                             Index(object.label));
}

void LabelStatistics::addSlab(Context& context, const Request& request, const Box& slab) {
    Device& device = context.device();
    const auto pull = [&](size_t port, const std::optional<Box>& from) {
        return from ? context.pull(port, {slab.x, slab.y, slab.z, from->c, from->t}) : Tile{};
    };
    const int directions = request.directions.count;
    const Tile labels = context.pull(0, intersection(slab.grown({0, directions > 0, directions > 4}), request.volume));
    const Tile relatives = pull(2, request.relatives);

    PiecesTask listing{slab, labels, relatives};
    const Buffer<std::uint32_t> firsts(device, listing.domain().count() + 1);
    listing.firsts = firsts.data();
    context.run(listing);
    context.run(PrefixSumTask{firsts.data(), firsts.size()});
    const Buffer<RowPiece> list(device, firsts.last(device));
    if (list.size() == 0) return;
    listing.list = list.data();
    context.run(listing);
    if (directions > 0) context.run(BoundaryTask{labels, request.directions, list.data(), list.size()});

    const Index channels = request.intensities ? request.intensities->c.size() : 0;
    const Buffer<Moments> moments(device, list.size() * channels);
    if (channels > 0) context.run(MomentsTask{pull(1, request.intensities), list.data(), list.size(), moments.data()});

    const std::vector<Moments> onHost = moments.download(device);
    for (Index index = 0; const RowPiece& piece : list.download(device))
        add(piece, std::span(onHost).subspan(index++ * channels, channels));
}

void LabelStatistics::add(const RowPiece& piece, std::span<const Moments> channels) {
    const std::array extent{Range{piece.x, piece.x + piece.length}, Range::at(piece.y), Range::at(piece.z)};
    const Triple start{double(piece.x), double(piece.y), double(piece.z)};
    const auto [found, isNew] = indices_.try_emplace(piece.label, objects.size());
    if (isNew)
        objects.push_back(
            {.label = piece.label, .bounds = extent, .origin = start, .channels = {channels.begin(), channels.end()}});
    Object& object = objects[found->second];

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
    if (piece.relative != 0) overlaps[{piece.label, piece.relative}] += piece.length;
}

} // namespace reticle
