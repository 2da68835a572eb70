#include "core/edit/voxel_patch.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {

VoxelPatch::VoxelPatch(std::span<const VoxelRun> runs, std::uint32_t number) : box(boundsOf(runs).grown({1, 1, 1})) {
    constexpr Index mostVoxels = Index(1) << 28;
    if (box.count() > mostVoxels)
        throw UsageError(TR("core", "The object spans %1 voxels, which is too many to part. Erase a gap instead."),
                         shapeText(boundsOf(runs).size()));
    numbers.resize(box.count());
    for (const VoxelRun& run : runs) std::fill_n(&numbers[indexOf({run.x.begin, run.y, run.z})], run.x.size(), number);
}

Index VoxelPatch::indexOf(const VoxelIndex& voxel) const {
    return ((voxel[2] - box.z.begin) * box.y.size() + voxel[1] - box.y.begin) * box.x.size() + voxel[0] - box.x.begin;
}

VoxelIndex VoxelPatch::voxelOf(Index index) const {
    const Index row = index / box.x.size();
    return {box.x.begin + index % box.x.size(), box.y.begin + row % box.y.size(), box.z.begin + row / box.y.size()};
}

std::vector<Index> VoxelPatch::neighbours(bool diagonal) const {
    std::vector<Index> offsets;
    for (const int z : {-1, 0, 1})
        for (const int y : {-1, 0, 1})
            for (const int x : {-1, 0, 1})
                if (const int steps = x * x + y * y + z * z; steps == 1 || (diagonal && steps > 1))
                    offsets.push_back((z * box.y.size() + y) * box.x.size() + x);
    return offsets;
}

Box boundsOf(std::span<const VoxelRun> runs) {
    Box bounds;
    for (const VoxelRun& run : runs) bounds = hull(bounds, {run.x, Range::at(run.y), Range::at(run.z)});
    return bounds;
}

} // namespace reticle
