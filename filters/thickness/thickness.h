#pragma once

#include "filters/common/items.h"

namespace reticle {

struct Module;

/// An octree over a part of a distance map, in which each voxel stands for the ball round it that just fits the mask.
/// A node holds the greatest radius within it. Level 0 is the voxels.
struct BallTree {
    static constexpr int mostLevels = 31;

    RETICLE_SHARED int lengthOf(int axis, int level) const { return ((size[axis] - 1) >> level) + 1; }

    /// Past the edge it is 0.
    RETICLE_SHARED float radiusOf(int level, int i, int j, int k) const {
        if (i >= lengthOf(0, level) || j >= lengthOf(1, level) || k >= lengthOf(2, level)) return 0;
        const Grid<const float> voxels(distances);
        return level == 0 ? voxels.at(voxels.x0 + i, voxels.y0 + j, voxels.z0 + k) : node(level, i, j, k);
    }

    RETICLE_SHARED float& node(int level, int i, int j, int k) const {
        return nodes[starts[level] + (Index(k) * lengthOf(1, level) + j) * lengthOf(0, level) + i];
    }

    View distances;
    std::array<int, 3> size;
    int top; ///< The level of the root.
    std::array<Index, mostLevels> starts;
    float* nodes;
};

/// Fills one level of the tree from the one below.
struct GrowTreeTask {
    BallTree tree;
    int level;

    Box domain() const {
        return Box::whole({tree.lengthOf(0, level), tree.lengthOf(1, level), tree.lengthOf(2, level)});
    }
    double cost() const { return 100; }

    RETICLE_SHARED void operator()(int i, int j, int k) const {
        float greatest = 0;
        for (int child = 0; child < 8; ++child)
            greatest = std::max(greatest,
                                tree.radiusOf(level - 1, 2 * i + child % 2, 2 * j + child / 2 % 2, 2 * k + child / 4));
        tree.node(level, i, j, k) = greatest;
    }
};

/// Finds the largest ball that covers each voxel, by branch and bound. An item is a stretch of a row, along which one
/// ball mostly goes on being the largest.
struct LargestBallTask {
    static constexpr int stretch = 16;

    BallTree tree;
    View output;
    std::array<float, 3> step;

    Box domain() const { return output.box.with(Axis::X, {0, divideUp(output.box.x.size(), stretch)}); }
    double cost() const { return 3000.0 * stretch; }

    RETICLE_SHARED void operator()(int item, int y, int z) const {
        const Grid<const float> voxels(tree.distances);
        const Grid<float> out(output);
        Ball best{};
        for (int x = out.x0 + item * stretch; x < std::min(out.x0 + (item + 1) * stretch, out.x1); ++x) {
            const Place place{x - voxels.x0, y - voxels.y0, z - voxels.z0};
            const float own = voxels.at(x, y, z);
            if (own >= best.radius || !reaches(best, 0, place)) best = {place, own};
            if (own > 0) best = largestAt(place, best);
            out.at(x, y, z) = own > 0 ? 2 * best.radius : 0;
        }
    }

private:
    using Place = std::array<int, 3>;
    struct Ball {
        Place centre;
        float radius;
    };

    /// Whether a ball of that radius could cover a place from anywhere within a node.
    RETICLE_SHARED bool reaches(const Ball& node, int level, const Place& place) const {
        float square = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const int first = node.centre[axis] << level, last = first + (1 << level) - 1;
            const float gap = step[axis] * float(std::max(std::max(first - place[axis], place[axis] - last), 0));
            square += gap * gap;
        }
        // A ball's surface passes through a voxel of the background, which rounding must not take in.
        return square < 0.999998F * node.radius * node.radius;
    }

    RETICLE_SHARED Ball largestAt(const Place& place, Ball best) const {
        Place at{};
        for (int level = tree.top;;) {
            const Ball node{at, tree.radiusOf(level, at[0], at[1], at[2])};
            const bool isPromising = node.radius > best.radius && reaches(node, level, place);
            if (isPromising && level > 0) {
                at = {2 * at[0], 2 * at[1], 2 * at[2]};
                --level;
                continue;
            }
            if (isPromising) best = node;
            // On to the next sibling, or to that of the nearest ancestor that has one.
            const int axes = tree.size[2] > 1 ? 3 : 2;
            for (int axis = 0; level < tree.top;) {
                at[axis] ^= 1;
                if (at[axis] % 2 == 1) break;
                if (++axis < axes) continue;
                at = {at[0] / 2, at[1] / 2, at[2] / 2};
                ++level;
                axis = 0;
            }
            if (level == tree.top) return best;
        }
    }
};

using ThicknessTasks = ItemTasks<GrowTreeTask, LargestBallTask>;

Module thicknessModule();

} // namespace reticle
