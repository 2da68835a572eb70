#include "core/edit/parting.h"

#include <map>
#include <queue>

namespace reticle {
namespace {

constexpr std::uint32_t undecided = UINT32_MAX, wall = UINT32_MAX - 1;

/// Lets the pieces take the undecided voxels, the highest first and else the nearest. What none reaches joins the
/// first.
void spread(VoxelPatch& patch, const std::function<float(Index)>& heightOf, const Progress& progress) {
    std::vector<std::uint32_t>& numbers = patch.numbers;
    const std::vector<Index> neighbours = patch.neighbours(true);
    std::priority_queue<std::tuple<float, Index, Index>> front;
    Index order = 0;
    for (Index index = 0; index < std::ssize(numbers); ++index)
        if (numbers[index] != 0 && numbers[index] != undecided &&
            std::ranges::any_of(neighbours, [&](Index offset) { return numbers[index + offset] == undecided; }))
            front.emplace(heightOf(index), --order, index);
    while (!front.empty()) {
        const Index index = std::get<2>(front.top());
        front.pop();
        if (index % 4096 == 0) progress.check();
        for (const Index offset : neighbours)
            if (numbers[index + offset] == undecided) {
                numbers[index + offset] = numbers[index];
                front.emplace(heightOf(index + offset), --order, index + offset);
            }
    }
    std::ranges::replace(numbers, undecided, 1U);
}

std::vector<VoxelRun> piecesOf(const VoxelPatch& patch, std::span<const VoxelRun> object, bool leavesGap) {
    const std::vector<Index> neighbours = leavesGap ? patch.neighbours(true) : std::vector<Index>();
    std::vector<VoxelRun> runs;
    for (const VoxelRun& run : object)
        for (Index x = run.x.begin; x < run.x.end; ++x) {
            const std::uint32_t* own = &patch.numbers[patch.indexOf({x, run.y, run.z})];
            const bool isGap =
                std::ranges::any_of(neighbours, [&](Index offset) { return own[offset] != 0 && own[offset] < *own; });
            if (const std::uint32_t piece = isGap ? 0 : *own; x > run.x.begin && runs.back().label == piece)
                ++runs.back().x.end;
            else
                runs.push_back({Range::at(x), run.y, run.z, piece});
        }
    return runs;
}

double distanceTo(std::span<const Point> path, Point place) {
    double nearest = INFINITY;
    for (Point from = path.front(); const Point to : path) {
        const Point way{to.x - from.x, to.y - from.y}, offset{place.x - from.x, place.y - from.y};
        const double along = std::clamp(
            (offset.x * way.x + offset.y * way.y) / std::max(way.x * way.x + way.y * way.y, 1e-12), 0.0, 1.0);
        nearest = std::min(nearest, std::pow(offset.x - along * way.x, 2) + std::pow(offset.y - along * way.y, 2));
        from = to;
    }
    return std::sqrt(nearest);
}

void buildWall(VoxelPatch& patch, const EditPlane& plane, std::span<const Point> path, const Progress& progress) {
    // Thick enough that no diagonal step leads through it.
    const double reach = (plane.normal() ? 0.75 : 1.6) * plane.longestStep();
    std::map<std::pair<double, double>, bool> isWall;
    for (Index index = 0; index < std::ssize(patch.numbers); ++index) {
        if (patch.numbers[index] == 0) continue;
        const Point foot = plane.footOf(patch.voxelOf(index)),
                    pixel{std::floor(foot.x) + 0.5, std::floor(foot.y) + 0.5};
        const auto [known, isNew] = isWall.try_emplace({pixel.x, pixel.y});
        if (isNew) {
            progress.check();
            known->second = distanceTo(path, pixel) <= reach;
        }
        if (known->second) patch.numbers[index] = wall;
    }
}

/// The connected parts that lie at the wall, the largest first. Those that do not become the first piece.
std::vector<std::vector<Index>> partsAtWall(VoxelPatch& patch) {
    const std::vector<Index> neighbours = patch.neighbours(true);
    std::vector<std::vector<Index>> parts;
    for (Index first = 0; first < std::ssize(patch.numbers); ++first) {
        if (patch.numbers[first] != undecided) continue;
        patch.numbers[first] = 1;
        std::vector part{first};
        bool isAtWall = false;
        for (size_t next = 0; next < part.size(); ++next)
            for (const Index offset : neighbours) {
                std::uint32_t& number = patch.numbers[part[next] + offset];
                isAtWall = isAtWall || number == wall;
                if (number != undecided) continue;
                number = 1;
                part.push_back(part[next] + offset);
            }
        if (isAtWall) parts.push_back(std::move(part));
    }
    std::ranges::stable_sort(parts, std::greater(), &std::vector<Index>::size);
    return parts;
}

/// With both ends going on in the direction of their last few pixels.
std::vector<Point> extended(std::vector<Point> path) {
    constexpr double stretch = 5, far = 1e6;
    for (int end = 0; end < 2; ++end) {
        const Point last = path.back();
        const auto before = std::find_if(path.rbegin(), path.rend() - 1, [&](Point point) {
            return std::hypot(last.x - point.x, last.y - point.y) >= stretch;
        });
        path.push_back({std::lerp(before->x, last.x, far), std::lerp(before->y, last.y, far)});
        std::ranges::reverse(path);
    }
    return path;
}

/// The way from a voxel up to its summit.
std::vector<Index> climb(const VoxelPatch& patch, Index start, const std::function<float(Index)>& heightOf) {
    const std::vector<Index> neighbours = patch.neighbours(true);
    for (std::vector way{start};;) {
        const Index next =
            way.back() + std::ranges::max(neighbours, {}, [&](Index offset) { return heightOf(way.back() + offset); });
        if (heightOf(next) <= heightOf(way.back())) return way;
        way.push_back(next);
    }
}

} // namespace

std::vector<VoxelRun> cutAlong(std::span<const VoxelRun> object, const EditPlane& plane, std::vector<Point> path,
                               bool leavesGap, const Progress& progress) {
    // A stroke that crosses the object in this plane may fall short of it in others.
    for (int attempt = 0; attempt < 2; ++attempt, path = extended(path)) {
        VoxelPatch patch(object, undecided);
        buildWall(patch, plane, path, progress);
        const std::vector<std::vector<Index>> parts = partsAtWall(patch);
        std::uint32_t pieces = 0;
        for (const std::vector<Index>& part : parts) {
            const bool isSliver = 200 * part.size() < parts.front().size() || part.size() < 3;
            const std::uint32_t number = isSliver ? undecided : ++pieces;
            for (const Index index : part) patch.numbers[index] = number;
        }
        if (pieces < 2) continue;
        std::ranges::replace(patch.numbers, wall, undecided);
        spread(patch, [](Index) { return 0.0f; }, progress);
        return piecesOf(patch, object, leavesGap);
    }
    return {};
}

std::vector<VoxelRun> splitBetween(std::span<const VoxelRun> object, const std::array<VoxelIndex, 2>& seeds,
                                   const Triple& spacing, const DistanceMap& distances, bool leavesGap,
                                   const Progress& progress) {
    if (seeds[0] == seeds[1]) return {};
    VoxelPatch patch(object, undecided);
    const Size size = patch.box.size();
    // An object of one plane is flat, and the background before and behind it does not count.
    const Index skipped = size.z == 3 ? size.x * size.y : 0;
    const Tile mask = hostTile(Box::whole({size.x, size.y, skipped > 0 ? 1 : size.z}), SampleType::UInt8);
    std::transform(&patch.numbers[skipped], &patch.numbers[skipped] + mask.box.count(),
                   mask.row<std::uint8_t>(0, 0, 0, 0), [](std::uint32_t number) { return number != 0; });
    const Tile relief = distances(mask, spacing);
    std::function heightOf = [&](Index index) {
        return patch.numbers[index] == 0 ? 0 : relief.row<float>(0, 0, 0, 0)[index - skipped];
    };

    std::array ways{climb(patch, patch.indexOf(seeds[0]), heightOf), climb(patch, patch.indexOf(seeds[1]), heightOf)};
    if (ways[0].back() == ways[1].back()) {
        for (std::vector<Index>& way : ways) way.resize(1);
        heightOf = [](Index) { return 0.0f; };
    }
    for (const std::uint32_t piece : {1, 2})
        for (const Index index : ways[piece - 1]) patch.numbers[index] = piece;
    spread(patch, heightOf, progress);
    return piecesOf(patch, object, leavesGap);
}

} // namespace reticle
