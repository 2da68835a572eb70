#pragma once

#include <vector>

#include "core/image/affine.h"
#include "core/image/label_map.h"

namespace reticle {

/// A thinned mask as a graph, with a node for each voxel.
class Branches {
public:
    /// One connected skeleton.
    struct Tree {
        double length = 0;
        Index branches = 0, junctions = 0, ends = 0;
        Box bounds;
    };

    /// The voxels are runs of length 1, in storage order. `edges` are a voxel's.
    Branches(std::vector<VoxelRun> voxels, const Orientation& edges, bool isVolume);

    /// Without the branches from an end to a junction that are shorter than this.
    Branches pruned(double shortest) const;

    /// Each is labelled with its tree's number, from 1.
    const std::vector<VoxelRun>& voxels() const { return voxels_; }
    const std::vector<Tree>& trees() const { return trees_; }
    Index bytes() const { return Index(voxels_.size()) * 128; }

private:
    void connect();
    void straighten();
    void measure();
    /// Visits the nodes that can be reached from one through those that `admits`, and marks them as seen.
    void flood(size_t start, std::vector<bool>& seen, const std::function<bool(size_t)>& admits,
               const std::function<void(size_t)>& visit) const;
    bool isJunction(size_t node) const { return neighbours_[node].size() > 2; }

    std::vector<VoxelRun> voxels_;
    Orientation edges_;
    bool isVolume_;
    std::vector<std::vector<size_t>> neighbours_;
    std::vector<Triple> places_;
    std::vector<Tree> trees_;
};

} // namespace reticle
