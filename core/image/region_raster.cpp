#include "core/image/region_raster.h"

#include <map>
#include <set>

#include "core/base/limits.h"
#include "core/image/geometry.h"

namespace reticle {
namespace {

void fill(const View& part, std::uint32_t label) {
    forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
        if (part.type == SampleType::UInt8)
            std::fill_n(part.row<std::uint8_t>(y, z, c, t), part.box.x.size(), 1);
        else
            std::fill_n(part.row<std::uint32_t>(y, z, c, t), part.box.x.size(), label);
    });
}

/// A voxel is in a region that lies across the planes if the nearest of the region's own pixels is.
void drawAcross(const Region& region, const View& host, const Progress& progress) {
    const Affine toRegion = region.plane->inverse();
    const Box bounds = region.bounds();
    const Interval depth = region.depth.value_or(Interval{-INFINITY, INFINITY});
    std::map<Index, std::vector<Range>> runsByRow;
    forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
        progress.check();
        for (Index x = host.box.x.begin; x < host.box.x.end; ++x) {
            const Triple at = toRegion.ofPosition({double(x) + 0.5, double(y) + 0.5, double(z) + 0.5});
            const Point place{at[0], at[1]};
            if (at[2] < depth.low || at[2] >= depth.high || std::abs(place.x) + std::abs(place.y) > 1e15 ||
                !place.isIn(bounds))
                continue;
            const auto [runs, isNew] = runsByRow.try_emplace(Index(std::floor(place.y)));
            if (isNew) runs->second = region.runsIn(runs->first);
            if (std::ranges::any_of(runs->second, [&](Range run) { return run.contains(Index(std::floor(place.x))); }))
                fill(host.crop({Range::at(x), Range::at(y), Range::at(z), Range::at(c), Range::at(t)}), region.label);
        }
    });
}

/// Whether two regions may share a voxel within a box.
bool mayOverlap(const Region& first, const Region& second, const Box& shared) {
    if (first.plane || second.plane) return true;
    std::map<Index, std::vector<Range>> rows;
    first.forEachRun(shared.y, [&](Index y, Range run) { rows[y].push_back(run); });
    bool overlap = false;
    second.forEachRun(shared.y, [&](Index y, Range run) {
        for (const Range other : rows[y]) overlap = overlap || (other.begin < run.end && run.begin < other.end);
    });
    return overlap;
}

} // namespace

Box boundsWithin(const Region& region, const Box& box) {
    Box own = region.bounds();
    if (region.plane) {
        const Interval depth = region.depth.value_or(Interval{-double(limits::axisLength), double(limits::axisLength)});
        own = boundsOn(*region.plane, own.with(Axis::Z, {Index(std::floor(depth.low)), Index(std::ceil(depth.high))}));
    } else {
        own.z = region.planes().value_or(box.z);
    }
    return intersection(box, {own.x, own.y, own.z, box.c, region.times.value_or(box.t)});
}

void drawRegion(const Region& region, const View& host, const Progress& progress) {
    const Box box = boundsWithin(region, host.box);
    if (box.empty()) return;
    progress.check();
    const View part = host.crop(box);
    if (region.plane) {
        drawAcross(region, part, progress);
        return;
    }
    region.forEachRun(box.y, [&](Index y, Range run) {
        if (const View row = part.crop(Axis::X, run).crop(Axis::Y, Range::at(y)); !row.box.empty())
            fill(row, region.label);
    });
}

std::vector<std::uint32_t> coveredLabels(std::span<const Region> regions, const Box& volume, const Progress& progress) {
    // A sweep along the rows in storage order meets only the regions that are near each other.
    struct Placed {
        Range rows;
        Box box;
        size_t index;
    };
    const bool anyDepth =
        std::ranges::any_of(regions, [](const Region& region) { return region.depth || region.plane; });
    const Index stride = anyDepth ? volume.y.end : 0;
    std::vector<Placed> all;
    for (size_t index = 0; index < regions.size(); ++index)
        if (const Box box = boundsWithin(regions[index], volume); !box.empty())
            all.push_back({{box.z.begin * stride + box.y.begin, (box.z.end - 1) * stride + box.y.end}, box, index});
    std::ranges::sort(all, {}, [](const Placed& placed) { return placed.rows.begin; });

    std::set<std::uint32_t> covered;
    for (auto one = all.begin(); one != all.end(); ++one) {
        progress.check();
        for (auto other = one + 1; other != all.end() && other->rows.begin < one->rows.end; ++other) {
            if (other->box.x.begin >= one->box.x.end || one->box.x.begin >= other->box.x.end) continue;
            const Region &earlier = regions[std::min(one->index, other->index)],
                         &later = regions[std::max(one->index, other->index)];
            if (const Box shared = intersection(one->box, other->box);
                !shared.empty() && !covered.contains(earlier.label) && mayOverlap(earlier, later, shared))
                covered.insert(earlier.label);
        }
    }
    return {covered.begin(), covered.end()};
}

} // namespace reticle
