#include "core/mosaic/seams.h"

#include <numeric>

#include "core/align/correlation.h"
#include "core/align/least_squares.h"
#include "core/base/parallel.h"

namespace reticle {
namespace {

/// A stage may be off by this share of a tile, and a seam by so many pixels from what the others say.
constexpr double stageError = 0.1, seamError = 2;

std::vector<Seam> seamsOf(const ImageInfo& tile, const Positions& positions) {
    std::vector<size_t> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t index) { return positions[index][1]; });
    std::vector<Seam> seams;
    for (auto first = order.begin(); first != order.end(); ++first)
        for (auto second = first + 1; second != order.end(); ++second) {
            const Triple offset = positions[*second] - positions[*first];
            if (offset[1] >= double(tile.size.y)) break;
            const Size shared = overlapOf(tile, offset).size();
            if (shared.count() > 0 && (3 * shared.x > tile.size.x || 3 * shared.y > tile.size.y))
                seams.push_back({*first, *second, offset});
        }
    return seams;
}

void match(Seam& seam, const Tiles& tiles, Index channel, Progress& progress) {
    const Size& size = tiles.image().size;
    const double reach = stageError * double(std::min(size.x, size.y));
    const auto detailsOf = [&](size_t tile, const Triple& offset) {
        const Box box = overlapOf(tiles.image(), offset, Index(reach)).with(Axis::C, Range::at(channel));
        return Details(
            Raster::of(tiles.read(tile, box, progress), {.first = {double(box.x.begin), double(box.y.begin), 0}}));
    };
    const Match found = searched(detailsOf(seam.first, seam.offset), detailsOf(seam.second, -1 * seam.offset),
                                 {.first = -1 * seam.offset}, Motion::Model::Shift, {reach, reach, 0});
    seam = {seam.first, seam.second, -1 * found.transform.first, found.correlation, found.isSure()};
}

Positions solved(std::span<const Seam> seams, Positions positions) {
    for (const size_t axis : {0, 1}) {
        std::vector<Difference1d> differences;
        for (const Seam& seam : seams)
            if (seam.isMatched) differences.push_back({seam.first, seam.second, seam.offset[axis], seam.correlation});
        std::vector<double> values;
        for (const Triple& position : positions) values.push_back(position[axis]);
        for (size_t tile = 0; const double value : valuesFrom(differences, values)) positions[tile++][axis] = value;
    }
    return positions;
}

} // namespace

Box overlapOf(const ImageInfo& tile, const Triple& offset, Index margin) {
    const Index x = std::lround(offset[0]), y = std::lround(offset[1]);
    return intersection(
        tile.box(),
        {{x - margin, x + tile.size.x + margin}, {y - margin, y + tile.size.y + margin}, Range::at(tile.size.z / 2)});
}

std::vector<Seam> refinePositions(const Tiles& tiles, Index channel, Positions& positions, Progress& progress) {
    std::vector<Seam> seams = seamsOf(tiles.image(), positions);
    inParallel(seams.size(), progress, [&](size_t index) { match(seams[index], tiles, channel, progress); });
    for (const Positions stated = positions; !seams.empty();) {
        progress.check();
        positions = solved(seams, stated);
        const auto missOf = [&](const Seam& seam) {
            return seam.isMatched ? norm(positions[seam.second] - positions[seam.first] - seam.offset) : 0;
        };
        Seam& worst = *std::ranges::max_element(seams, {}, missOf);
        if (missOf(worst) <= seamError) break;
        worst.isMatched = false;
    }
    return seams;
}

} // namespace reticle
