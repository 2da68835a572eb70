#include "core/image/outline.h"

#include <map>
#include <utility>

namespace reticle {
namespace {

/// Edge 2i is the left side of run i, which leads upwards, and edge 2i + 1 its right side, which leads downwards.
struct Edges {
    explicit Edges(std::vector<VoxelRun> all) {
        std::ranges::sort(all, {}, [](const VoxelRun& run) { return std::pair(run.y, run.x.begin); });
        for (const VoxelRun& run : all)
            if (!runs.empty() && runs.back().y == run.y && runs.back().x.end == run.x.begin)
                runs.back().x.end = run.x.end;
            else
                runs.push_back(run);
    }

    std::pair<Index, Index> corner(size_t edge, bool isEnd) const {
        const VoxelRun& run = runs[edge / 2];
        const bool isRight = edge % 2 == 1;
        return {run.y + (isRight == isEnd), isRight ? run.x.end : run.x.begin};
    }

    /// For each edge, the one that follows it. Along a line between two rows, the edges' ends pair up in order.
    std::vector<size_t> successors() const {
        // Where two pixels meet at a corner, the right side comes first, which keeps them apart.
        std::vector<std::tuple<std::pair<Index, Index>, bool, bool, size_t>> ends;
        for (size_t edge = 0; edge < 2 * runs.size(); ++edge)
            for (const bool isEnd : {false, true}) ends.emplace_back(corner(edge, isEnd), edge % 2 == 0, isEnd, edge);
        std::ranges::sort(ends);
        std::vector<size_t> next(2 * runs.size());
        for (size_t at = 0; at < ends.size(); at += 2) {
            const size_t arriving = std::get<2>(ends[at]) ? at : at + 1;
            next[std::get<3>(ends[arriving])] = std::get<3>(ends[arriving ^ 1]);
        }
        return next;
    }

    std::vector<VoxelRun> runs;
};

/// Adds a ring without the corners that lie on a straight line.
void addCorners(std::span<const std::pair<Index, Index>> corners, Region& polygon) {
    std::vector<Point> ring;
    for (size_t at = 0; at < corners.size(); ++at) {
        const auto &before = corners[(at + corners.size() - 1) % corners.size()],
                   &after = corners[(at + 1) % corners.size()];
        if (before.first != after.first && before.second != after.second)
            ring.push_back({double(corners[at].second), double(corners[at].first)});
    }
    if (!ring.empty()) polygon.addRing(ring);
}

} // namespace

Region outlineOf(std::vector<VoxelRun> runs) {
    const Edges edges(std::move(runs));
    const std::vector<size_t> next = edges.successors();
    std::vector<bool> isWalked(next.size());
    Region polygon{.shape = Region::Shape::Polygon};
    for (size_t first = 0; first < next.size(); ++first) {
        std::vector<std::pair<Index, Index>> path;
        std::map<std::pair<Index, Index>, size_t> places;
        for (size_t edge = first; !isWalked[edge]; edge = next[edge]) {
            isWalked[edge] = true;
            for (const bool isEnd : {false, true}) {
                const auto [place, isNew] = places.try_emplace(edges.corner(edge, isEnd), path.size());
                if (isNew) path.push_back(place->first);
                // A path that comes back to one of its corners has gone round a ring.
                const size_t begin = place->second;
                addCorners(std::span(path).subspan(begin), polygon);
                for (; path.size() > begin + 1; path.pop_back()) places.erase(path.back());
            }
        }
        addCorners(path, polygon);
    }
    return polygon;
}

std::vector<std::vector<size_t>> polygonParts(const Region& polygon) {
    const std::vector<std::span<const Point>> rings = polygon.rings();
    // Each ring is probed just below its top. The rings that the probe has entered before it are those round it.
    std::vector<double> levels;
    std::map<double, std::vector<std::pair<double, size_t>>> probes;
    for (const auto ring : rings) {
        const auto [top, bottom] = std::ranges::minmax(ring, {}, &Point::y);
        probes[levels.emplace_back(top.y + std::min(0.5, (bottom.y - top.y) / 2))];
    }
    for (size_t ring = 0; ring < rings.size(); ++ring)
        for (Point previous = rings[ring].back(); const Point next : rings[ring]) {
            const auto [a, b] = std::ranges::minmax({std::exchange(previous, next), next}, {}, &Point::y);
            for (auto probe = probes.lower_bound(a.y); probe != probes.end() && probe->first < b.y; ++probe)
                probe->second.emplace_back(a.x + (probe->first - a.y) * (b.x - a.x) / (b.y - a.y), ring);
        }

    std::map<size_t, std::vector<size_t>> holes;
    for (auto& [level, crossings] : probes) {
        std::ranges::sort(crossings);
        std::vector<size_t> entered;
        for (const auto& [x, ring] : crossings) {
            if (std::erase(entered, ring) > 0) continue;
            if (levels[ring] == level) {
                std::vector<size_t>& own = holes[entered.size() % 2 == 0 ? ring : entered.back()];
                if (entered.size() % 2 == 1) own.push_back(ring);
                levels[ring] = NAN;
            }
            entered.push_back(ring);
        }
    }
    std::vector<std::vector<size_t>> parts;
    for (auto& [outer, own] : holes) {
        own.insert(own.begin(), outer);
        parts.push_back(std::move(own));
    }
    return parts;
}

double signedArea(std::span<const Point> ring) {
    double twice = 0;
    for (Point previous = ring.back(); const Point next : ring) {
        twice += (previous.x - next.x) * (previous.y + next.y);
        previous = next;
    }
    return twice / 2;
}

} // namespace reticle
