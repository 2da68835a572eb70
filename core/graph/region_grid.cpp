#include "core/graph/region_grid.h"

#include "core/image/alignment.h"
#include "core/operation/camera_operation.h"

namespace reticle {

RegionGrid::RegionGrid(const Plan& plan, size_t step, const Affine& plane, Index time)
    : time_(std::min(time, plan.steps[step].image.size.t - 1)) {
    const ImageInfo& image = plan.steps[step].image;
    const auto relate = [&](const std::string& name, const ImageInfo& kept) {
        const auto transform = transformBetween(image, kept);
        if (transform) toKept_[name] = *transform * plane;
        return transform.has_value();
    };
    const Step* root = &plan.steps[step];
    // A camera's picture, a spectrum and a kymograph lie nowhere, and so have regions of their own.
    const auto leavesTheWorld = [&] {
        return dynamic_cast<const CameraOperation*>(root->operation.get()) != nullptr ||
               (root->operation && !root->inputs.empty() && root->image.file.id == Key{} &&
                plan.steps[root->inputs.front()].image.file.id != Key{});
    };
    for (; !root->inputs.empty() && !leavesTheWorld(); root = &plan.steps[root->inputs.front()]) {
        if (!root->operation || !firstTime_ || root->image.size.t >= plan.steps[root->inputs.front()].image.size.t)
            continue;
        const Box read = root->operation->inputBox(0, Box::whole({}));
        firstTime_ = !read.empty() && read.t.size() == 1 ? std::optional(*firstTime_ + read.t.begin) : std::nullopt;
    }

    isProjection_ = isPlaneWithoutDepth(image, image.file.image());
    // They are kept in the file's own grid, which a preview's source does not have. Another file that does not say how
    // it lies to the opened one counts its own pixels.
    if (leavesTheWorld())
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
    Region moved = inOwnTime(region.movedOnto(transform->second, true));
    const bool isHere = !moved.plane && moved.planes().value_or(Range::at(0)).contains(0) &&
                        moved.times.value_or(Range::at(time_)).contains(time_);
    return isHere ? std::optional(std::move(moved)) : std::nullopt;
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
            all.push_back(inOwnTime(region.movedOnto(transform->second, isProjection_)));
    if (isProjection_) std::erase_if(all, [](const Region& region) { return region.plane.has_value(); });
    return all;
}

Region RegionGrid::inOwnTime(Region region) const {
    if (!firstTime_) region.times.reset();
    if (region.times) region.times = {region.times->begin - *firstTime_, region.times->end - *firstTime_};
    return region;
}

Region RegionGrid::stored(const Region& region) const {
    Region kept = region;
    kept.turnedBy = home_;
    kept.plane = toKept_.at(home_);
    if (kept.times && firstTime_) kept.times = {kept.times->begin + *firstTime_, kept.times->end + *firstTime_};
    // In the image's own pixels, if it lies in its planes and keeps its shape there.
    const Region plain = kept.movedOnto({}, false);
    return plain.plane || plain.shape != region.shape ? kept : plain;
}

} // namespace reticle
