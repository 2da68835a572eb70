#include "filters/measure/drawn_statistics.h"

#include "core/image/parts.h"

namespace reticle {
namespace {

/// Whole rows of a few planes. A stroke touches few of them, and the cache has room for all.
Size blockOf(const Size& image) {
    constexpr Index fewestVoxels = 1 << 20, mostBlocks = 2048, usualPlanes = 4;
    const Index voxels = std::max(fewestVoxels, image.x * image.y * image.z / mostBlocks);
    const Index rows =
        std::min(roundUp(divideUp(voxels, image.x * std::min(image.z, usualPlanes)), LabelMap::side), image.y);
    return {image.x, rows, divideUp(voxels, image.x * rows)};
}

} // namespace

LabelStatistics statisticsOfPainted(Context& context, PieceRequest request, const LabelMap& labels) {
    const Box volume = request.volume;
    std::vector<double> weights;
    for (const Directions::Direction& direction : request.directions.all) weights.push_back(direction.weight);
    const Key settings = keyOf("painted", weights, volume, request.intensities, request.relatives);
    request.draw = [&](const View& host) { labels.draw(host); };

    std::vector<std::shared_ptr<const LabelStatistics>> blocks;
    std::vector<const LabelStatistics*> parts;
    forEachCell(volume, blockOf(request.image), context.progress(), [&](const Box& block) {
        if (labels.keyWithin(block) == Key{}) return;
        request.volume = block;
        // A boundary depends on the neighbouring rows, and on the next plane.
        const Box reach = block.grown({0, 1, 0}).with(Axis::Z, {block.z.begin, block.z.end + 1});
        blocks.push_back(context.cacheAcrossEdits(settings.with(block, labels.keyWithin(intersection(reach, volume))),
                                                  [&] { return LabelStatistics(context, request); }));
        parts.push_back(blocks.back().get());
    });
    return LabelStatistics(parts);
}

LabelStatistics statisticsOfCovered(Context& context, PieceRequest request, std::span<const CoveredObject> objects) {
    LabelStatistics all;
    for (const CoveredObject& object : objects) {
        request.volume = object.bounds;
        request.draw = [&](const View& host) { object.draw(host, context.progress()); };
        LabelStatistics own(context, request);
        std::ranges::move(own.objects, std::back_inserter(all.objects));
        all.overlaps.merge(own.overlaps);
    }
    return all;
}

} // namespace reticle
