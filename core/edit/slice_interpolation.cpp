#include "core/edit/slice_interpolation.h"

#include <map>

#include "core/image/geometry.h"

namespace reticle {
namespace {

/// An object's pixels in one plane, along that plane's two axes.
using Section = std::vector<std::array<Index, 2>>;

std::map<Index, Section> sectionsOf(std::span<const VoxelRun> object, Axis normal) {
    const auto [across, down, along] = axesAcross(normal);
    std::map<Index, Section> sections;
    for (const VoxelRun& run : object)
        for (VoxelIndex voxel{run.x.begin, run.y, run.z}; voxel[0] < run.x.end; ++voxel[0])
            sections[voxel[size_t(along)]].push_back({voxel[size_t(across)], voxel[size_t(down)]});
    return sections;
}

bool hasGaps(std::span<const VoxelRun> object, Axis axis) {
    const Range all = boundsOf(object)[axis];
    std::vector<bool> isDrawn(all.size());
    for (const VoxelRun& run : object) {
        const Range own = Box{run.x, Range::at(run.y), Range::at(run.z)}[axis];
        std::fill_n(isDrawn.begin() + (own.begin - all.begin), own.size(), true);
    }
    return std::ranges::count(isDrawn, false) > 0;
}

/// A section's distance to its outline: above 0 within it, and below 0 outside.
class SignedDistance {
public:
    SignedDistance(const Section& section, const Box& box, const Triple& spacing, const DistanceMap& distances)
        : box_(box) {
        const Box own = Box::whole(box.size());
        for (const int inside : {0, 1}) {
            const Tile mask = hostTile(own, SampleType::UInt8);
            std::fill_n(mask.row<std::uint8_t>(0, 0, 0, 0), own.count(), 1 - inside);
            for (const auto& [u, v] : section)
                mask.row<std::uint8_t>(v - box.y.begin, 0, 0, 0)[u - box.x.begin] = inside;
            maps_[inside] = distances(mask, spacing);
        }
        for (const auto& [u, v] : section)
            centroid = centroid + 1 / double(section.size()) * Triple{double(u), double(v)};
    }

    /// At the nearest pixel that it has.
    double at(double u, double v) const {
        const Index x = std::clamp<Index>(std::lround(u), box_.x.begin, box_.x.end - 1) - box_.x.begin,
                    y = std::clamp<Index>(std::lround(v), box_.y.begin, box_.y.end - 1) - box_.y.begin;
        return maps_[1].row<float>(y, 0, 0, 0)[x] - maps_[0].row<float>(y, 0, 0, 0)[x];
    }

    Triple centroid{};

private:
    Box box_;
    std::array<Tile, 2> maps_;
};

Box boundsOf(const Section& section) {
    Box bounds;
    for (const auto& [u, v] : section) bounds = hull(bounds, {Range::at(u), Range::at(v)});
    return bounds;
}

/// Visits the pixels of the planes between two sections, which are so many planes apart.
void blend(const Section& first, const Section& last, Index gap, const Triple& spacing, const DistanceMap& distances,
           const std::function<void(Index u, Index v, Index step)>& visit) {
    const Box box = hull(boundsOf(first), boundsOf(last));
    const Box room = box.grown({int(box.x.size() / 2 + 1), int(box.y.size() / 2 + 1)});
    const SignedDistance from(first, room, spacing, distances), to(last, room, spacing, distances);
    // Sections that hardly overlap would give a waist or nothing, so one glides into the other.
    const auto shared =
        std::ranges::count_if(first, [&](const auto& pixel) { return to.at(double(pixel[0]), double(pixel[1])) > 0; });
    const Triple glide =
        4 * size_t(shared) < 3 * std::min(first.size(), last.size()) ? to.centroid - from.centroid : Triple{};
    for (Index step = 1; step < gap; ++step) {
        const double share = double(step) / double(gap);
        for (Index v = box.y.begin; v < box.y.end; ++v)
            for (Index u = box.x.begin; u < box.x.end; ++u) {
                const Triple start = Triple{double(u), double(v)} - share * glide, end = start + glide;
                if (std::lerp(from.at(start[0], start[1]), to.at(end[0], end[1]), share) > 0) visit(u, v, step);
            }
    }
}

} // namespace

std::vector<VoxelRun> interpolatedBetweenPlanes(std::span<const VoxelRun> object, Axis preferred,
                                                const ImageInfo& image, const DistanceMap& distances,
                                                const Progress& progress) {
    if (object.empty()) return {};
    const std::array candidates{preferred, Axis::Z, Axis::Y, Axis::X};
    const auto* normal = std::ranges::find_if(candidates, [&](Axis axis) { return hasGaps(object, axis); });
    if (normal == candidates.end()) return {};
    const std::array<Axis, 3> axes = axesAcross(*normal);
    const Triple all = image.calibration.proportions(), spacing{all[size_t(axes[0])], all[size_t(axes[1])], 1};
    const std::map<Index, Section> sections = sectionsOf(object, *normal);
    std::vector<VoxelRun> runs;
    for (auto first = sections.begin(), last = std::next(first); last != sections.end(); first = last++) {
        progress.check();
        if (last->first - first->first < 2) continue;
        blend(first->second, last->second, last->first - first->first, spacing, distances,
              [&](Index u, Index v, Index step) {
                  VoxelIndex voxel{};
                  std::tie(voxel[size_t(axes[0])], voxel[size_t(axes[1])], voxel[size_t(axes[2])]) =
                      std::tuple(u, v, first->first + step);
                  const auto [x, y, z] = voxel;
                  if (!runs.empty() && std::tie(runs.back().x.end, runs.back().y, runs.back().z) == std::tie(x, y, z))
                      ++runs.back().x.end;
                  else
                      runs.push_back({Range::at(x), y, z});
              });
    }
    return runs;
}

} // namespace reticle
