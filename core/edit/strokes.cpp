#include "core/edit/strokes.h"

#include "core/image/region.h"

namespace reticle {
namespace {

Range clipped(double from, double to, Index length) {
    const auto within = [&](double at) { return Index(std::clamp(at, 0.0, double(length))); };
    return {within(std::ceil(from - 1e-9)), within(std::floor(to + 1e-9) + 1)};
}

/// `radii` are in voxels along each axis.
void addBall(const Triple& centre, const Triple& radii, const Box& box, std::vector<VoxelRun>& runs) {
    const Range planes = clipped(centre[2] - radii[2], centre[2] + radii[2], box.z.end),
                rows = clipped(centre[1] - radii[1], centre[1] + radii[1], box.y.end);
    for (Index z = std::max(planes.begin, box.z.begin); z < planes.end; ++z)
        for (Index y = std::max(rows.begin, box.y.begin); y < rows.end; ++y) {
            const double rest =
                1 - std::pow((double(y) - centre[1]) / radii[1], 2) - std::pow((double(z) - centre[2]) / radii[2], 2);
            if (rest < -1e-9) continue;
            const double reach = radii[0] * std::sqrt(std::max(rest, 0.0));
            runs.push_back({clipped(centre[0] - reach, centre[0] + reach, box.x.end), y, z});
        }
}

} // namespace

std::vector<VoxelRun> runsOfBrush(const EditPlane& plane, std::span<const Point> path, double diameter, bool isBall,
                                  const ImageInfo& image) {
    const Triple spacing = image.calibration.proportions();
    const double radius = diameter / 2 * std::min(spacing[0], spacing[1]);
    const Triple radii{radius / spacing[0], radius / spacing[1], radius / spacing[2]};
    const Box box = isBall ? image.box() : plane.within(image.box());
    std::vector<VoxelRun> runs;
    for (Point from = path.front(); const Point to : path) {
        // The dents between two dabs stay within a tenth of a pixel.
        const Triple way = plane.placeOf(to) - plane.placeOf(from);
        const double length = norm({way[0] / radii[0], way[1] / radii[1], way[2] / radii[2]}) * diameter / 2;
        const int dabs = int(std::clamp(std::ceil(length / std::sqrt(0.4 * diameter)), 1.0, 1e5));
        for (int dab = 1; dab <= dabs; ++dab) {
            const Point at{std::lerp(from.x, to.x, double(dab) / dabs), std::lerp(from.y, to.y, double(dab) / dabs)};
            addBall(plane.placeOf(at), radii, box, runs);
            if (const auto [x, y, z] = plane.voxelAt(at); box.contains({Range::at(x), Range::at(y), Range::at(z)}))
                runs.push_back({Range::at(x), y, z});
        }
        from = to;
    }
    if (!isBall)
        for (VoxelRun& run : runs) run.x = plane.partOf(run);
    return runs;
}

std::vector<VoxelRun> runsWithin(const EditPlane& plane, std::span<const Point> path, const ImageInfo& image) {
    Box bounds;
    for (const Point point : path) {
        const auto [x, y, z] = plane.voxelAt(point);
        bounds = hull(bounds, {Range::at(x), Range::at(y), Range::at(z)});
    }
    bounds = plane.within(intersection(bounds.grown({1, 1, 1}), image.box()));
    std::vector<VoxelRun> rows;
    forEachRow(bounds, [&](Index y, Index z, Index, Index) { rows.push_back({plane.partOf({bounds.x, y, z}), y, z}); });
    const Lasso lasso(path);
    return runsWhere(rows, [&](const VoxelIndex& voxel) { return lasso.holds(plane.footOf(voxel)); });
}

std::vector<VoxelRun> runsWhere(std::span<const VoxelRun> runs, const std::function<bool(const VoxelIndex&)>& passes) {
    std::vector<VoxelRun> kept;
    for (const VoxelRun& run : runs)
        for (Index x = run.x.begin; x < run.x.end; ++x) {
            const Index first = x;
            while (x < run.x.end && passes({x, run.y, run.z})) ++x;
            if (x > first) kept.push_back({{first, x}, run.y, run.z, run.label});
        }
    return kept;
}

Lasso::Lasso(std::span<const Point> path) {
    const Region polygon{{}, Region::Shape::Polygon, {path.begin(), path.end()}};
    bounds_ = polygon.bounds();
    rows_.resize(bounds_.y.size());
    polygon.forEachRun(bounds_.y, [&](Index y, Range run) { rows_[y - bounds_.y.begin].push_back(run); });
}

bool Lasso::holds(Point place) const {
    return std::abs(place.x) + std::abs(place.y) < 1e15 && place.isIn(bounds_) &&
           std::ranges::any_of(
               rows_[Index(std::floor(place.y)) - bounds_.y.begin],
               [&](Range run) { return run.contains(Index(std::floor(place.x))); });
}

} // namespace reticle
