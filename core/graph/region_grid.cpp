#include "core/graph/region_grid.h"

#include "core/image/alignment.h"
#include "core/operation/camera_operation.h"

namespace reticle {

RegionGrid::RegionGrid(const Plan& plan, size_t step, const Affine& plane) {
    const ImageInfo& image = plan.steps[step].image;
    const auto relate = [&](const std::string& name, const ImageInfo& kept) {
        const auto transform = transformBetween(image, kept);
        if (transform) toKept_[name] = *transform * plane;
        return transform.has_value();
    };
    const Step* root = &plan.steps[step];
    const auto isCamera = [&] { return dynamic_cast<const CameraOperation*>(root->operation.get()) != nullptr; };
    while (!root->inputs.empty() && !isCamera()) root = &plan.steps[root->inputs.front()];

    isProjection_ = isPlaneWithoutDepth(image, image.file.image());
    // They are kept in the file's own grid, which a preview's source does not have. Another file that does not say how
    // it lies to the opened one counts its own pixels.
    if (isCamera())
        relate(home_ = root->name, root->image);
    else if (!relate("", plan.steps.front().image.file.image()))
        relate("", image.file.image());
    for (const Region& region : plan.regions())
        if (const std::string& node = region.turnedBy;
            !node.empty() && !toKept_.contains(node) && plan.has(node) && plan[node].image.file.id == image.file.id)
            relate(node, plan[node].image);
}

std::optional<Region> RegionGrid::shown(const Region& region) const {
    const auto transform = toKept_.find(region.turnedBy);
    if (transform == toKept_.end()) return std::nullopt;
    Region moved = region.movedOnto(transform->second, true);
    return moved.plane ? std::nullopt : std::optional(std::move(moved));
}

std::vector<Region> RegionGrid::shown(std::span<const Region> regions) const {
    std::vector<Region> all;
    for (const Region& region : regions)
        if (auto moved = shown(region)) all.push_back(*std::move(moved));
    return all;
}

std::vector<Region> RegionGrid::placed(std::span<const Region> regions) const {
    std::vector<Region> all;
    for (const Region& region : regions)
        if (const auto transform = toKept_.find(region.turnedBy); transform != toKept_.end())
            all.push_back(region.movedOnto(transform->second, isProjection_));
    if (isProjection_) std::erase_if(all, [](const Region& region) { return region.plane.has_value(); });
    return all;
}

Region RegionGrid::stored(const Region& region) const {
    Region kept = region;
    kept.turnedBy = home_;
    kept.plane = toKept_.at(home_);
    // In the image's own pixels, if it lies in its planes and keeps its shape there.
    const Region plain = kept.movedOnto({}, false);
    return plain.plane || plain.shape != region.shape ? kept : plain;
}

} // namespace reticle
