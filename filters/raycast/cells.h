#pragma once

#include "filters/common/colour.h"
#include "filters/raycast/raycast.h"

/// The maths of preparing a volume, and of finding its empty space.
namespace reticle {

/// The voxels, along one axis, that a sample within reach of the cell can touch.
RETICLE_SHARED Range voxelsNear(int cell, int size) {
    return {std::max(cell * cellSide - cellReach - 1, 0), std::min((cell + 1) * cellSide + cellReach + 1, size)};
}

template <class T>
RETICLE_SHARED void markLabel(const LabelTask& task, int x, int y, int z) {
    const Grid<const T> labels(task.labels);
    const auto labelAt = [&](int i, int j, int k) {
        const T value = labels.nearest(x + i, y + j, z + k);
        if constexpr (std::is_integral_v<T>)
            return std::int64_t(value);
        else
            return std::int64_t(roundTo<std::int32_t>(value));
    };
    const std::int64_t own = labelAt(0, 0, 0);
    std::int64_t nearest = 0;
    int covered = 0, closeness = 0;
    for (int k = -1; k <= 1; ++k)
        for (int j = -1; j <= 1; ++j)
            for (int i = -1; i <= 1; ++i) {
                const std::int64_t label = labelAt(i, j, k);
                if (label == 0) continue;
                const int weight = (2 - i * i) * (2 - j * j) * (2 - k * k);
                covered += weight;
                if (weight > closeness) nearest = label;
                closeness = std::max(closeness, weight);
            }
    // Smoothing alone would lose the smallest objects.
    const int smooth = covered * 255 / 64;
    Grid<std::uint8_t>(task.inside).at(x, y, z) =
        std::uint8_t(own != 0 ? std::max(smooth, 160) : std::min(smooth, 110));
    Grid<std::uint8_t>(task.hues).at(x, y, z) = hueOf(nearest);
}

/// A cell's clearance before the distance transform: 0 if it may be visible. It also writes the cell's majorant.
RETICLE_SHARED std::uint8_t ownClearance(const ClearanceTask& task, int x, int y, int z) {
    float strength = 0;
    for (int index = 0; index < task.slots.count; ++index) {
        const Slot& slot = task.slots.all[index];
        const Grid<const float> bounds(slot.bounds);
        const float least = bounds.at(x, y, z, 0), greatest = bounds.at(x, y, z, 1);
        if (task.mode == RayMode::Iso)
            strength += float(greatest >= slot.iso);
        else if (isProjection(task.mode) && index < task.slots.channels)
            strength += float(task.mode == RayMode::Mip && greatest > slot.table.low);
        else
            strength += slot.table.strongestBetween(least, greatest);
    }
    if (task.mode == RayMode::PathTrace) Grid<float>(task.majorants).at(x, y, z) = strength;
    return strength > 0 ? 0 : ClearanceTask::farthest;
}

/// Finds the cells along a line, in stretches that one cell's bounds hold for.
class CellWalk {
public:
    /// The line is start + t · direction, in voxels; lengths are in t.
    RETICLE_SHARED CellWalk(const View& cells, Vec3 start, Vec3 direction)
        : lastX_(int(cells.box.x.end) - 1),
          lastY_(int(cells.box.y.end) - 1),
          lastZ_(int(cells.box.z.end) - 1),
          start_((1.f / cellSide) * start),
          direction_((1.f / cellSide) * direction),
          perVoxel_(1 / largestPart(direction)) {}

    /// Rounding must not carry a sample beyond the reach.
    RETICLE_SHARED float longestStretch() const { return (2 * cellReach - 0.25f) * perVoxel_; }
    /// How far beyond a stretch its cell's clearance holds.
    RETICLE_SHARED float leap(int clearance) const { return float(clearance - 1) * (0.99f * cellSide * perVoxel_); }

    /// Goes to the cell of the stretch that has this middle.
    RETICLE_SHARED void moveTo(float middle) {
        const Vec3 cell = start_ + middle * direction_;
        x_ = std::min(std::max(int(cell.x), 0), lastX_);
        y_ = std::min(std::max(int(cell.y), 0), lastY_);
        z_ = std::min(std::max(int(cell.z), 0), lastZ_);
    }

    template <class T>
    RETICLE_SHARED T read(const View& cells, int channel = 0) const {
        return reinterpret_cast<const T*>(
            cells.data)[x_ + y_ * int(cells.rowStride) + z_ * cells.planeStride + channel * cells.channelStride];
    }

private:
    int lastX_, lastY_, lastZ_;
    Vec3 start_, direction_;
    float perVoxel_;
    int x_ = 0, y_ = 0, z_ = 0;
};

} // namespace reticle
