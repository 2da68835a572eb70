#pragma once

#include "core/table.h"
#include "filters/measure/shape.h"

namespace reticle {

/// The table of `measure`.
Table tabulate(const Census& census, Index time, Index channels, bool relatives, const Metric& metric);

} // namespace reticle
