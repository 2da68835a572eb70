#pragma once

#include "core/source/confinement.h"
#include "io/common/array_axes.h"
#include "io/zarr/layout.h"

namespace reticle::io {

/// Reads the chunks that are asked for, on all cores. Fills in the header's size, types and chunk.
ReadFunction zarrArrayReading(const ZarrNode& node, const ZarrLayout& layout, const ArrayAxes& axes,
                              const Confinement& confinement, Header& header);

} // namespace reticle::io
