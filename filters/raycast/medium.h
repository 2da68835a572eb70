#pragma once

#include "filters/raycast/cells.h"

namespace reticle {

/// The light that a ray has gathered, and its remaining transmittance.
struct Light {
    Vec3 colour;
    float clear = 1;
};

/// A task's slots, as rays sample them. `sample(index, place)` is the device's trilinear interpolation. It is compiled
/// once for a single channel, whose loops then vanish, and once for any number of slots.
template <int Most, class Sample>
struct Medium {
    static constexpr int most = Most;

    RETICLE_SHARED int slots() const { return Most == 1 ? 1 : task.slots.count; }
    RETICLE_SHARED int channels() const { return Most == 1 ? 1 : task.slots.channels; }
    RETICLE_SHARED const Slot& slot(int index) const { return task.slots.all[index]; }

    RETICLE_SHARED float opacityAt(int index, Vec3 at) const { return slot(index).table.at(sample(index, at)).opacity; }

    RETICLE_SHARED TransferTable::Entry entryAt(int index, Vec3 at) const {
        const TransferTable& table = slot(index).table;
        TransferTable::Entry entry = table.at(sample(index, at));
        if (index == channels() && entry.opacity > 0) {
            const Vec3 middle{std::floor(at.x) + 0.5f, std::floor(at.y) + 0.5f, std::floor(at.z) + 0.5f};
            entry.colour = table.entries[Index(std::rint(sample(Slots::most, middle))) * Slots::entriesPerHue].colour;
        }
        return entry;
    }

    /// The gradient in view space, as a fraction of the slot's range per unit.
    RETICLE_SHARED Vec3 slopeAt(int index, Vec3 at) const {
        const auto rise = [&](Vec3 apart, float voxels) {
            // NaN and infinity, which huge samples can give, count as flat.
            const float share = (sample(index, at + apart) - sample(index, at - apart)) * slot(index).table.scale;
            return std::fabs(share) < 1e15f ? fast::divide(share, 2 * voxels) : 0;
        };
        const auto [x, y, z] = task.camera.slopeReach;
        return task.camera.slopeInView({rise({x, 0, 0}, x), rise({0, y, 0}, y), rise({0, 0, z}, z)});
    }

    const RaycastTask& task;
    const Sample& sample;
};

/// The slots' colours and opacities at one place. Colours mix as lights do: green with magenta is white.
template <class Medium>
struct Mixture {
    RETICLE_SHARED Mixture(const Medium& medium, Vec3 at, int firstSlot = 0) {
        float brightness = 0;
        for (int index = 0; index < Medium::most; ++index) {
            if (index < firstSlot || index >= medium.slots()) continue;
            const TransferTable::Entry& entry = entries[index] = medium.entryAt(index, at);
            total += entry.opacity;
            colour = colour + entry.opacity * entry.colour;
            brightness += entry.opacity * largestPart(entry.colour);
        }
        if (Medium::most > 1 && brightness > 0) boost = brightness / largestPart(colour);
    }

    RETICLE_SHARED Vec3 meanColour() const { return Medium::most == 1 ? entries[0].colour : (boost / total) * colour; }

    TransferTable::Entry entries[Medium::most]{};
    Vec3 colour;
    float total = 0, boost = 1;
};

} // namespace reticle
