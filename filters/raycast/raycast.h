#pragma once

#include <span>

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

/// Turns labels into two uint8 volumes: a smooth one that is above its middle just where there is a label, and the
/// hue of each label, which reaches one voxel beyond it.
struct LabelTask {
    View labels, inside, hues;
};

/// A transfer function as a LUT: colour and opacity at even steps from `low` to `high`.
struct TransferTable {
    static constexpr int levels = 12, steps = 1 << levels;

    struct alignas(16) Entry {
        Vec3 colour;
        float opacity; ///< Of one step along a ray; for path tracing, the extinction for each unit.
    };

    /// A value's place from `low` to `high`, from 0 to 1.
    RETICLE_SHARED float placeOf(float value) const {
        // In this order NaN, which huge samples can give, becomes 0.
        return std::min(std::max(0.f, (value - low) * scale), 1.f);
    }
    RETICLE_SHARED int indexOf(float value) const { return int(placeOf(value) * (2 * steps) + 1) >> 1; }
    RETICLE_SHARED Entry at(float value) const { return entries[indexOf(value)]; }

    /// The greatest opacity of any value between two.
    RETICLE_SHARED float strongestBetween(float least, float greatest) const {
        const int first = indexOf(least), count = indexOf(greatest) - first + 1;
        const int level = int(bitCast<std::uint32_t>(float(count)) >> 23) - 127;
        const float* row = strongest + Index(level) * (steps + 1);
        return std::max(row[first], row[first + count - (1 << level)]);
    }

    const Entry* entries = nullptr; ///< steps + 1 of them, on the device.
    /// For each level from 0 to `levels`, and each entry, the greatest opacity of the 2^level entries from it on.
    const float* strongest = nullptr;
    float low = 0, scale = 1;
};

struct Slot {
    const Voxels* voxels = nullptr;
    View bounds;
    TransferTable table;
    float iso = 0;
};

/// The volumes that are rendered: up to four channels and then, optionally, a label image.
struct Slots {
    static constexpr int mostChannels = 4, most = mostChannels + 1;
    /// The labels' table has the colour of a hue at this multiple of it.
    static constexpr int entriesPerHue = TransferTable::steps / 256;

    Slot all[most];
    int channels = 0, count = 0;
    const Voxels* hues = nullptr;

    /// The volume for a sampler's index: a slot's voxels or, at `most`, the label hues.
    const Voxels* voxelsAt(int index) const { return index == most ? hues : all[index].voxels; }
};

enum class RayMode { Composite, Mip, Minip, Average, Iso, PathTrace };

constexpr bool isProjection(RayMode mode) {
    return mode == RayMode::Mip || mode == RayMode::Minip || mode == RayMode::Average;
}

/// Finds, for each cell, the Chebyshev distance in cells to the nearest one that may show anything.
struct ClearanceTask {
    static constexpr int farthest = 32;

    Slots slots;
    RayMode mode = RayMode::Composite;
    View clearance, scratch; ///< Both uint8.
    View majorants;          ///< Out, for path tracing: float32, the greatest extinction within each cell's reach.
};

struct Lighting {
    Vec3 towards{0, 0, -1}; ///< The light, in the view.
    float ambient = 0, diffuse = 1, specular = 0, shininess = 1;
    /// The rest is for path tracing.
    float strength = 1, size = 0, sky = 0, ground = 0, glow = 0;
    int bounces = 1;
};

/// The channels of the float32 buffer in which each pixel's ray samples are summed.
struct Film {
    enum Channel { Red, Green, Blue, Clear, Samples, Channels };
};

/// Adds samples to each pixel of a film until it has so many.
struct RaycastTask {
    /// The most samples that one task adds, which keeps it short.
    static constexpr int mostNewSamples = 16;

    Slots slots;
    View clearance, majorants, film;
    Camera camera;
    Lighting lighting;
    RayMode mode = RayMode::Composite;
    float step = 1;
    int samples = 1;
    std::uint32_t seed = 0;
    bool fresh = true; ///< The film holds nothing yet.
};

/// Finds the place, in voxels, that a pixel shows most of.
struct PickTask {
    RaycastTask scene; ///< It needs no film and no map of empty space.
    float x = 0, y = 0;
    View place; ///< Out: three of float32, which are NaN if the pixel is empty.
};

/// A line with round ends, in the picture.
struct Stroke {
    float x0, y0, x1, y1, radius;
    Vec3 colour;
    float opacity = 1;
    bool behind = false; ///< The volume hides it.
};

/// Turns a film into the picture.
struct DevelopTask {
    View film, output;
    std::span<const Stroke> strokes; ///< On the device.
    float background = 0;
    bool linear = false; ///< The film and the background hold light, rather than the picture's values.
    float gain = 1;
};

void addRaycastCpuKernels(Device& device);
void addRaycastReferenceKernels(Device& device);
Module raycastModule();

} // namespace reticle
