#include "core/edit/edit_plane.h"

#include <algorithm>

namespace reticle {

EditPlane::EditPlane(const Affine& toVoxels)
    : toVoxels_(toVoxels), toPlane_(toVoxels.inverse()), across_(cross(toVoxels.steps[0], toVoxels.steps[1])) {
    const double length = std::abs(across_[0]) + std::abs(across_[1]) + std::abs(across_[2]);
    for (double& part : across_) part = std::abs(part) < 1e-9 * length ? 0 : part / length;
}

Triple EditPlane::placeOf(Point inPlane) const {
    return toVoxels_({inPlane.x - 0.5, inPlane.y - 0.5, 0});
}

VoxelIndex EditPlane::voxelAt(Point inPlane) const {
    const Triple place = placeOf(inPlane);
    return {Index(std::floor(place[0] + 0.5)), Index(std::floor(place[1] + 0.5)), Index(std::floor(place[2] + 0.5))};
}

Point EditPlane::footOf(const VoxelIndex& voxel) const {
    const Triple place = toPlane_({double(voxel[0]), double(voxel[1]), double(voxel[2])});
    return {place[0] + 0.5, place[1] + 0.5};
}

double EditPlane::longestStep() const {
    double longest = 0;
    for (const Triple& step : toPlane_.steps) longest = std::max(longest, std::hypot(step[0], step[1]));
    return longest;
}

Range EditPlane::partOf(const VoxelRun& run) const {
    const double atZero = dot(across_, Triple{0, double(run.y), double(run.z)} - toVoxels_.first);
    if (across_[0] == 0) return atZero > -0.5 && atZero <= 0.5 ? run.x : Range{};
    const auto [from, to] = std::minmax({(-0.5 - atZero) / across_[0], (0.5 - atZero) / across_[0]});
    const auto after = [&](double x) {
        return Index(std::clamp(std::floor(x) + 1, double(run.x.begin), double(run.x.end)));
    };
    return {after(from), after(to)};
}

std::optional<Axis> EditPlane::normal() const {
    if (std::ranges::count(across_, 0.0) < 2) return std::nullopt;
    return Axis(std::ranges::find_if(across_, [](double part) { return part != 0; }) - across_.begin());
}

Box EditPlane::within(const Box& box) const {
    const auto axis = normal();
    return axis ? intersection(box, box.with(*axis, Range::at(voxelAt({})[size_t(*axis)]))) : box;
}

} // namespace reticle
