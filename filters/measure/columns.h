#pragma once

#include "core/operation/table.h"
#include "filters/measure/shape.h"

namespace reticle {

/// The table of `measure`.
Table tabulate(const LabelStatistics& statistics, Index time, const ImageInfo& intensities, bool relatives,
               const Metric& metric, const Affine& toWorld);

} // namespace reticle
