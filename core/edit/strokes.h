#pragma once

#include "core/edit/edit_plane.h"

// The voxels under what a hand draws in a plane. They lie in the image, and may be listed more than once.
namespace reticle {

/// Those that a disc or a ball sweeps along a path. Its diameter is in the finer of the image's pixel sides.
std::vector<VoxelRun> runsOfBrush(const EditPlane& plane, std::span<const Point> path, double diameter, bool isBall,
                                  const ImageInfo& image);

/// Those within a closed path.
std::vector<VoxelRun> runsWithin(const EditPlane& plane, std::span<const Point> path, const ImageInfo& image);

/// The parts of some runs whose voxels pass a test.
std::vector<VoxelRun> runsWhere(std::span<const VoxelRun> runs, const std::function<bool(const VoxelIndex&)>& passes);

/// Whether places lie within a closed path, which should be about as large as a screen at most.
class Lasso {
public:
    explicit Lasso(std::span<const Point> path);
    bool holds(Point place) const;

private:
    Box bounds_;
    std::vector<std::vector<Range>> rows_;
};

} // namespace reticle
