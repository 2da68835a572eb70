#include "filters/regions/covered.h"

#include "core/image/alignment.h"
#include "core/image/region_raster.h"

namespace reticle {

void CoveredObject::draw(const View& host, const Progress& progress) const {
    LabelMap().draw(host);
    for (const Region& region : regions) drawRegion(region, host, progress);
}

OverlappingRegions::OverlappingRegions(const Expression& labels, const ImageInfo& grid) : size_(grid.size) {
    if (!labels.drawnFrom || labels.drawnFrom->regions.size() < 2 || labels.image.content != Content::Labels) return;
    drawing_ = labels.drawnFrom;
    toLabels_ = alignmentOf(grid, labels.image).transform;
}

std::vector<CoveredObject> OverlappingRegions::coveredAt(Index time, const Progress& progress) const {
    if (!drawing_) return {};
    const Box volume = Box::whole({size_.x, size_.y, size_.z}).with(Axis::T, Range::at(std::min(time, size_.t - 1)));
    std::vector<Region> regions;
    for (const Region& region : drawing_->regions) regions.push_back(region.movedOnto(toLabels_, size_.z == 1));
    std::map<std::uint32_t, CoveredObject> objects;
    for (const std::uint32_t label : coveredLabels(regions, volume, progress)) objects[label].label = label;
    for (Region& region : regions)
        if (const auto found = objects.find(region.label); found != objects.end()) {
            found->second.bounds = hull(found->second.bounds, boundsWithin(region, volume));
            found->second.regions.push_back(std::move(region));
        }
    std::vector<CoveredObject> all;
    for (auto& [label, object] : objects) all.push_back(std::move(object));
    return all;
}

} // namespace reticle
