#pragma once

#include "core/image/scratch.h"
#include "core/operation/operation.h"
#include "filters/label/runs.h"

namespace reticle {

/// The mask of a volume with many slabs, as bits in a scratch file. What leads to the mask then runs only once, in
/// tiles that suit it.
struct SpilledMask {
    /// Packs the first input. It joins neighbouring slabs as long as labelling them takes no more than `mostBytes`.
    SpilledMask(Context& context, const Box& volume, bool background, std::span<const Box> thinnest, Index mostBytes);

    void load(Context& context, const BitMask& mask) const;
    Index bytes() const { return words.bytes(); }

    Scratch words;
    std::vector<Box> slabs;
};

} // namespace reticle
