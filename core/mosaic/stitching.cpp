#include "core/mosaic/stitching.h"

#include "core/base/error.h"

namespace reticle {
namespace {

std::vector<OpenRequest> withSeries(std::vector<OpenRequest> requests, const Formats& formats, Progress& progress) {
    if (requests.empty()) throw UsageError(TR("core", "There are no tiles."));
    if (requests.size() > 1 || !requests.front().series.empty()) return requests;
    const ReaderPointer first = formats.open(requests.front(), progress).reader;
    const size_t count = first->header().series.all.size();
    if (count < 2) return requests;
    if (first->header().tileScan)
        throw UsageError(TR("core", "%1 holds several series, each with tiles of its own. Choose one[[ (--series)]]."),
                         requests.front().name);
    requests.resize(count, OpenRequest(requests.front()));
    for (size_t index = 0; index < count; ++index) requests[index].series = std::to_string(index);
    return requests;
}

/// A stage's axes may run either way against the camera's, and no file says which. The overlaps do.
void refineEitherWay(MosaicLayout& layout, const Positions& stage, Index channel, Progress& progress) {
    Index most = -1;
    for (const auto& [alongX, alongY] : {std::pair{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        Positions positions = stage;
        for (Triple& position : positions) position = {alongX * position[0], alongY * position[1], 0};
        std::vector<Seam> seams = refinePositions(*layout.tiles, channel, positions, progress);
        const Index matched = std::ranges::count(seams, true, &Seam::isMatched);
        if (matched <= most) continue;
        most = matched;
        layout.positions = std::move(positions);
        layout.seams = std::move(seams);
        if (matched == std::ssize(layout.seams)) return;
    }
}

} // namespace

std::vector<Message> MosaicLayout::warnings() const {
    std::vector<Message> all;
    if (seams.empty() && tiles->count() > 1)
        all.emplace_back(TR("core", "No two tiles overlap, so all stay where they were placed."));
    for (const Seam& seam : seams)
        if (!seam.isMatched)
            all.emplace_back(TR("core", "The overlap of %1 and %2 could not be matched."), tiles->nameOf(seam.first),
                             tiles->nameOf(seam.second));
    return all;
}

std::vector<Box> MosaicLayout::unmatchedPlaces() const {
    const std::vector<Box> places = placesOf(positions, tiles->image().size);
    std::vector<Box> overlaps;
    for (const Seam& seam : seams)
        if (!seam.isMatched) overlaps.push_back(intersection(places[seam.first], places[seam.second]));
    return overlaps;
}

ReaderPointer MosaicLayout::reader() const {
    const ReaderPointer pixels = mosaicOf(tiles, positions, shading);
    Header header = pixels->header();
    header.warnings = warnings();
    if (header.warnings.size() > 3)
        header.warnings = {
            {TR("core", "%1 of the %2 overlaps could not be matched."), header.warnings.size(), seams.size()}};
    for (size_t tile = 0; tile < tiles->count(); ++tile) header.namedFiles.push_back(tiles->requestOf(tile).name);
    return withHeader(pixels, std::move(header));
}

MosaicLayout stitched(const Stitching& stitching, const Formats& formats, Progress& progress) {
    Progress steps(progress, 0);
    MosaicLayout layout{std::make_shared<Tiles>(withSeries(stitching.tiles, formats, steps), formats, steps)};
    const Tiles& tiles = *layout.tiles;
    if (const Index channels = tiles.image().size.c; stitching.channel >= channels)
        throw UsageError(TR("filters", "There is no channel %1. The last is %2."), stitching.channel, channels - 1);
    if (const auto stage = stitching.sheet.empty() && !stitching.overlap ? positionsOfStage(tiles) : std::nullopt) {
        refineEitherWay(layout, *stage, stitching.channel, steps);
    } else {
        layout.positions = !stitching.sheet.empty() ? positionsInSheet(tiles, stitching.sheet)
                           : stitching.overlap      ? positionsOnGrid(tiles, *stitching.overlap, stitching.columns)
                                                    : positionsInFiles(tiles);
        layout.seams = refinePositions(tiles, stitching.channel, layout.positions, steps);
    }
    if (!stitching.keepsShading) layout.shading = shadingOf(tiles, layout.seams, steps);
    return layout;
}

} // namespace reticle
