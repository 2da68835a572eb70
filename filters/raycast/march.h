#pragma once

#include "filters/raycast/raycast.h"

/// The maths of ray casting. `sample(position)` is the device's trilinear interpolation.
namespace reticle {

/// The voxels, along one axis, that a sample within reach of the cell can touch.
RETICLE_SHARED Range voxelsNear(int cell, int size) {
    return {std::max(cell * cellSide - cellReach - 1, 0), std::min((cell + 1) * cellSide + cellReach + 1, size)};
}

/// The clearance before it is spread: 0 if the cell may show anything.
RETICLE_SHARED std::uint8_t ownClearance(const ClearanceTask& task, int x, int y, int z) {
    const Grid<const float> bounds(task.bounds);
    const int first = int(task.table.placeOf(bounds.at(x, y, z, 0)));
    const int last = int(std::ceil(task.table.placeOf(bounds.at(x, y, z, 1))));
    return task.shownBefore[last + 1] > task.shownBefore[first] ? 0 : ClearanceTask::farthest;
}

/// One axis of the distance transform.
RETICLE_SHARED std::uint8_t spreadClearance(const Grid<const std::uint8_t>& from, int axis, int x, int y, int z) {
    const int dx = axis == 0, dy = axis == 1, dz = axis == 2;
    int nearest = from.at(x, y, z);
    for (int d = 1; d < nearest; ++d) {
        const int there = std::min(from.nearest(x - d * dx, y - d * dy, z - d * dz),
                                   from.nearest(x + d * dx, y + d * dy, z + d * dz));
        nearest = std::min(nearest, std::max(there, d));
    }
    return std::uint8_t(nearest);
}

/// Walks a ray in runs of samples that one cell's bounds hold for, and jumps over those that cannot show.
/// The samples that it takes are those that plain marching would, so the picture is the same.
class RunFinder {
public:
    RETICLE_SHARED RunFinder(const RaycastTask& task, const Ray& ray)
        : clearance_(task.clearance), bounds_(task.bounds) {
        const float perVoxel =
            1 / std::max(std::max(std::fabs(ray.delta.x), std::fabs(ray.delta.y)), std::fabs(ray.delta.z));
        // Rounding must not carry a sample beyond the reach.
        length = int((2 * cellReach - 0.25f) * perVoxel) + 1;
        perCell_ = 0.99f * cellSide * perVoxel;
        middles_ = {(1.f / cellSide) * ray.at(0.5f * float(length - 1)), (1.f / cellSide) * ray.delta};
    }

    /// Moves `first` on to the next run that may show, and says whether there is one before `end`.
    RETICLE_SHARED bool seek(int& first, int end) {
        while (first < end) {
            const Vec3 cell = middles_.at(float(first));
            x_ = clampTo(int(cell.x), 0, clearance_.x1);
            y_ = clampTo(int(cell.y), 0, clearance_.y1);
            z_ = clampTo(int(cell.z), 0, clearance_.z1);
            const int clear = clearance_.at(x_, y_, z_);
            if (clear == 0) return true;
            first += length + int(float(clear - 1) * perCell_);
        }
        return false;
    }

    /// Of the run that seek() found.
    RETICLE_SHARED float greatest() const { return bounds_.at(x_, y_, z_, 1); }

    int length;

private:
    Grid<const std::uint8_t> clearance_;
    Grid<const float> bounds_;
    Ray middles_; ///< Of the runs, in cells.
    float perCell_;
    int x_ = 0, y_ = 0, z_ = 0;
};

template <class Sample>
RETICLE_SHARED Vec3 shade(const RaycastTask& task, const Sample& sample, Vec3 at, Vec3 delta, Vec3 colour) {
    const auto slope = [&](Vec3 axis) { return sample(at + axis) - sample(at + -1.f * axis); };
    const Vec3 gradient = task.table.scale * Vec3{slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1})};
    const Camera& camera = task.camera;
    const Vec3 normal{dot(gradient, camera.right), dot(gradient, camera.down), dot(gradient, camera.forward)};
    const float facing = std::min(1.f, fast::divide(std::fabs(dot(gradient, delta)), camera.step) *
                                           fast::inverseRoot(dot(normal, normal) + 1e-4f));
    const Lighting& light = task.lighting;
    const float shine = light.specular > 0 ? light.specular * fast::pow(facing, light.shininess) : 0;
    return (light.ambient + light.diffuse * facing) * colour + Vec3{shine, shine, shine};
}

/// A ray ends when less than this of what lies behind would show.
inline constexpr float leastTransmittance = 1 / 255.f;

template <class Sample>
RETICLE_SHARED Vec3 composite(const RaycastTask& task, const Sample& sample, const Ray& ray) {
    RunFinder runs(task, ray);
    Vec3 sum;
    float clear = 1;
    for (int i = 0; clear > leastTransmittance && runs.seek(i, ray.count);) {
        for (const int end = std::min(i + runs.length, ray.count); i < end && clear > leastTransmittance; ++i) {
            const Vec3 at = ray.at(float(i));
            const float value = sample(at);
            if (value <= task.table.clearUpTo) continue;
            const TransferTable::Entry entry = task.table.at(task.table.placeOf(value));
            if (entry.opacity <= 0) continue;
            sum =
                sum + clear * entry.opacity * shade(task, sample, at, ray.delta, {entry.red, entry.green, entry.blue});
            clear *= 1 - entry.opacity;
        }
    }
    return sum;
}

template <class Sample>
RETICLE_SHARED Vec3 maximumIntensity(const RaycastTask& task, const Sample& sample, const Ray& ray) {
    RunFinder runs(task, ray);
    float most = task.table.low;
    // A few samples give a level that most runs cannot beat.
    for (int i = runs.length; i < ray.count; i += 6 * runs.length) most = std::max(most, sample(ray.at(float(i))));
    for (int first = 0; runs.seek(first, ray.count); first += runs.length) {
        if (runs.greatest() <= most) continue;
        const int end = std::min(first + runs.length, ray.count);
        for (int i = first; i < end; ++i) most = std::max(most, sample(ray.at(float(i))));
    }
    const float place = task.table.placeOf(most);
    const TransferTable::Entry entry = task.table.at(place);
    return (place / TransferTable::steps) * Vec3{entry.red, entry.green, entry.blue};
}

template <RayMode Mode, class Sample>
RETICLE_SHARED void castRay(const RaycastTask& task, const Sample& sample, int x, int y) {
    const Ray ray = task.camera.rayThrough(x, y);
    Vec3 colour;
    if (ray.count > 0)
        colour = Mode == RayMode::Mip ? maximumIntensity(task, sample, ray) : composite(task, sample, ray);
    const Grid<float> out(task.output);
    out.at(x, y, 0, 0) = fast::clip(colour.x);
    out.at(x, y, 0, 1) = fast::clip(colour.y);
    out.at(x, y, 0, 2) = fast::clip(colour.z);
}

} // namespace reticle
