#include "filters/skeleton/branches.h"

#include <algorithm>
#include <utility>

namespace reticle {
namespace {

std::array<Index, 3> orderOf(const VoxelRun& voxel) {
    return {voxel.z, voxel.y, voxel.x.begin};
}

Triple indexOf(const VoxelRun& voxel) {
    return {double(voxel.x.begin), double(voxel.y), double(voxel.z)};
}

} // namespace

Branches::Branches(std::vector<VoxelRun> voxels, const Orientation& edges, bool isVolume)
    : voxels_(std::move(voxels)), edges_(edges), isVolume_(isVolume) {
    connect();
    straighten();
    measure();
}

void Branches::connect() {
    std::vector<std::vector<size_t>> touching(voxels_.size());
    for (size_t node = 0; node < voxels_.size(); ++node) {
        const auto [z, y, x] = orderOf(voxels_[node]);
        for (Index row = isVolume_ ? 0 : 3; row < (isVolume_ ? 9 : 6); ++row) {
            const std::array<Index, 3> first{z + row / 3 - 1, y + row % 3 - 1, x - 1}, last{first[0], first[1], x + 1};
            for (size_t other = std::ranges::lower_bound(voxels_, first, {}, orderOf) - voxels_.begin();
                 other < voxels_.size() && orderOf(voxels_[other]) <= last; ++other)
                if (other != node) touching[node].push_back(other);
        }
    }
    // Of three voxels that touch each other, the two that lie farthest apart are joined through the third.
    const auto rank = [this](size_t a, size_t b) {
        const Triple step = indexOf(voxels_[a]) - indexOf(voxels_[b]);
        return std::tuple(dot(step, step), std::min(a, b), std::max(a, b));
    };
    neighbours_ = touching;
    for (size_t node = 0; node < voxels_.size(); ++node)
        std::erase_if(neighbours_[node], [&](size_t other) {
            return std::ranges::any_of(touching[node], [&](size_t third) {
                return std::ranges::count(touching[other], third) > 0 &&
                       std::max(rank(node, third), rank(other, third)) < rank(node, other);
            });
        });
}

/// A slanting line of voxels is a staircase, which is up to 8 % longer than the line in a plane, and 13 % in a volume.
void Branches::straighten() {
    for (const VoxelRun& voxel : voxels_) places_.push_back(Affine{edges_}(indexOf(voxel)));
    for (int round = 0; round < 6; ++round) {
        const std::vector<Triple> before = places_;
        for (size_t node = 0; node < voxels_.size(); ++node)
            if (const std::vector<size_t>& two = neighbours_[node]; two.size() == 2)
                places_[node] = 0.25 * (2 * before[node] + before[two[0]] + before[two[1]]);
    }
}

void Branches::flood(size_t start, std::vector<bool>& seen, const std::function<bool(size_t)>& admits,
                     const std::function<void(size_t)>& visit) const {
    seen[start] = true;
    for (std::vector open{start}; !open.empty();) {
        const size_t node = open.back();
        open.pop_back();
        visit(node);
        for (const size_t other : neighbours_[node]) {
            if (seen[other] || !admits(other)) continue;
            seen[other] = true;
            open.push_back(other);
        }
    }
}

void Branches::measure() {
    std::vector<bool> inTree(voxels_.size()), inJunction(voxels_.size());
    for (size_t first = 0; first < voxels_.size(); ++first) {
        if (inTree[first]) continue;
        Tree tree;
        Index branchEnds = 0;
        flood(
            first, inTree, [](size_t) { return true; },
            [&](size_t node) {
                VoxelRun& voxel = voxels_[node];
                voxel.label = std::uint32_t(trees_.size() + 1);
                const Box own{voxel.x, Range::at(voxel.y), Range::at(voxel.z)};
                tree.bounds = node == first ? own : hull(tree.bounds, own);
                tree.ends += neighbours_[node].size() == 1;
                for (const size_t other : neighbours_[node]) {
                    tree.length += norm(places_[other] - places_[node]) / 2;
                    branchEnds += isJunction(node) && !isJunction(other);
                }
                // Junction voxels that touch are one junction.
                if (!isJunction(node) || inJunction[node]) return;
                ++tree.junctions;
                flood(node, inJunction, [this](size_t other) { return isJunction(other); }, [](size_t) {});
            });
        // A ring has neither ends nor junctions.
        tree.branches = std::max<Index>((branchEnds + tree.ends) / 2, !neighbours_[first].empty());
        trees_.push_back(tree);
    }
}

Branches Branches::pruned(double shortest) const {
    std::vector<bool> goes(voxels_.size());
    for (size_t end = 0; end < voxels_.size(); ++end) {
        if (neighbours_[end].size() != 1) continue;
        std::vector<size_t> path{end};
        size_t next = neighbours_[end].front();
        double length = norm(places_[next] - places_[end]);
        while (length < shortest && neighbours_[next].size() == 2) {
            const std::vector<size_t>& two = neighbours_[next];
            const size_t after = two[0] == path.back() ? two[1] : two[0];
            path.push_back(std::exchange(next, after));
            length += norm(places_[next] - places_[path.back()]);
        }
        if (length < shortest && isJunction(next))
            for (const size_t node : path) goes[node] = true;
    }
    std::vector<VoxelRun> kept;
    for (size_t node = 0; node < voxels_.size(); ++node)
        if (!goes[node]) kept.push_back(voxels_[node]);
    return {std::move(kept), edges_, isVolume_};
}

} // namespace reticle
