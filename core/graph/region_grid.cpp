#include "core/graph/region_grid.h"

#include "core/operation/camera_operation.h"
#include "core/operation/grid_change.h"

namespace reticle {

RegionGrid::RegionGrid(const Plan& plan, size_t step) {
    for (const Step* own = &plan.steps[step]; !own->inputs.empty(); own = &plan.steps[own->inputs.front()]) {
        const auto* change = dynamic_cast<const GridChange*>(own->operation.get());
        const std::optional<PlaneTransform> inInput = change ? change->planeInInput() : PlaneTransform{};
        if (!inInput || dynamic_cast<const CameraOperation*>(own->operation.get())) {
            turnedBy = own->name;
            return;
        }
        mapping.origin = inInput->toImage(mapping.origin);
        mapping.step = {mapping.step.x * inInput->step.x, mapping.step.y * inInput->step.y};
    }
}

std::optional<Region> RegionGrid::shown(const Region& region) const {
    if (region.turnedBy != turnedBy) return std::nullopt;
    Region moved = region;
    // So that rounding on the way there and back moves no edge across a pixel's centre.
    const auto tidied = [](double at) { return std::round(at * 0x1p20) * 0x1p-20; };
    if (mapping != PlaneTransform{})
        for (Point& point : moved.points) point = {tidied(mapping.toFrame(point).x), tidied(mapping.toFrame(point).y)};
    return moved;
}

std::vector<Region> RegionGrid::shown(std::span<const Region> regions) const {
    std::vector<Region> all;
    for (const Region& region : regions)
        if (auto moved = shown(region)) all.push_back(*std::move(moved));
    return all;
}

Region RegionGrid::stored(const Region& region) const {
    Region kept = region.transformed(mapping.step, mapping.origin);
    kept.turnedBy = turnedBy;
    return kept;
}

} // namespace reticle
