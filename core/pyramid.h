#pragma once

#include "core/files.h"
#include "core/mapping.h"

namespace reticle {

/// One level of a source's pyramid.
struct Level {
    Source source;
    Triple scale{1, 1, 1}; ///< Its pixels for each of the full image's.

    bool isCoarse() const { return scale != Triple{1, 1, 1}; }
    /// What a mapping into the full image comes to in this level.
    Mapping scaled(Mapping mapping) const;
    Index planeAt(Index z) const { return Index((double(z) + 0.5) * scale[2]); }
};

/// The coarsest level that still has a pixel for each of a frame's.
Level levelFor(const Source& source, const Mapping& mapping);

} // namespace reticle
