#pragma once

#include "filters/raycast/parameters.h"
#include "filters/raycast/volumes.h"

namespace reticle {

/// A slot's transfer function, with nothing left on Auto.
struct Appearance {
    /// `usual` is the range to fall back on, and `tint` the colour that the channel has in 2D.
    static Appearance of(const SlotParameters& slot, RayMode mode, const Survey& survey, Interval usual,
                         const Triple& tint);
    /// For the volume that is above its middle where there is a label.
    static Appearance ofLabels(double opacity);

    /// The same transfer function for voxels from which `offset` has been subtracted.
    Appearance loweredBy(double offset) const {
        return {{range.low - offset, range.high - offset}, colour, opacity, iso - offset, density};
    }

    Interval range;
    Curve colour, opacity;
    double iso = 0, density = 1;
};

/// A transfer function's LUT in device memory.
struct UploadedTable {
    static constexpr Index bytes = Index(TransferTable::steps + 1) * (16 + 4 * (TransferTable::levels + 1));

    /// `thickness` is that of a step, or for path tracing of a unit, in the voxels that `look`'s opacity refers to.
    UploadedTable(Device& device, const Appearance& look, RayMode mode, double thickness);

    Tile entries, strongest;
    TransferTable table;
};

/// A copy in a device's memory.
template <class T>
Tile uploaded(Device& device, std::vector<T> values) {
    const Box box{{0, Index(values.size() * sizeof(T))}, {0, 1}};
    Tile tile = device.allocate(box, SampleType::UInt8);
    device.upload(View::of(values.data(), tile.type, box, box.x.size()), tile);
    return tile;
}

} // namespace reticle
