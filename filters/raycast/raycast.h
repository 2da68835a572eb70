#pragma once

#include "filters/common/grid.h"
#include "filters/raycast/camera.h"

namespace reticle {

struct Module;
class Device;

/// A device's own form of a volume, made for trilinear sampling.
struct Voxels {
    virtual ~Voxels() = default;
};

/// Empty space is found in cells of this many voxels a side.
inline constexpr int cellSide = 4;
/// A cell's bounds hold for every sample that lies within this many voxels of the cell.
inline constexpr int cellReach = 2;

/// Takes over a whole volume of a native type, in which it replaces what is not finite with `background`.
struct VolumeTask {
    Tile volume;
    float background = 0;
    View bounds; ///< Out: float32, each cell's least and greatest value in two channels.
    std::shared_ptr<const Voxels>* voxels = nullptr;
};

/// Colour and opacity, at even steps from `low` to `high`.
struct TransferTable {
    static constexpr int steps = 1024;

    struct alignas(16) Entry {
        float red, green, blue, opacity; ///< The opacity is that of one step along a ray.
    };

    /// A value's place in the table, from 0 to `steps`.
    RETICLE_SHARED float placeOf(float value) const {
        // In this order NaN, which huge samples can give, becomes 0.
        return std::min(std::max(0.f, (value - low) * scale), float(steps));
    }

    RETICLE_SHARED Entry at(float place) const {
        const int i = std::min(int(place), steps - 1);
        const float share = place - float(i);
        const Entry a = entries[i], b = entries[i + 1];
        return {a.red + share * (b.red - a.red), a.green + share * (b.green - a.green),
                a.blue + share * (b.blue - a.blue), a.opacity + share * (b.opacity - a.opacity)};
    }

    const Entry* entries = nullptr; ///< steps + 1 of them, on the device.
    float low = 0, scale = 1;
    float clearUpTo = 0; ///< No value at or below this shows.
};

/// Finds, for each cell, the Chebyshev distance in cells to the nearest one that may show anything.
struct ClearanceTask {
    static constexpr int farthest = 32;

    View bounds;
    TransferTable table;
    const int* shownBefore = nullptr; ///< For each entry and one more, how many before it show; on the device.
    View clearance, scratch;          ///< Both uint8.
};

enum class RayMode { Composite, Mip };

/// A light at the camera.
struct Lighting {
    float ambient = 0, diffuse = 1, specular = 0, shininess = 1;
};

struct RaycastTask {
    const Voxels* voxels = nullptr;
    View bounds, clearance, output;
    Camera camera;
    TransferTable table;
    Lighting lighting;
    RayMode mode = RayMode::Composite;
};

void addRaycastCpuKernels(Device& device);
void addRaycastReferenceKernels(Device& device);
Module raycastModule();

} // namespace reticle
