#pragma once

#include "core/operation/table.h"
#include "filters/measure/shape.h"

namespace reticle {

/// The table of `measure`.
Table tabulate(const LabelStatistics& statistics, Index time, const ImageInfo& intensities, bool relatives,
               const Metric& metric, const Affine& toWorld);

/// Adds the name and the class of each row's label.
void addNames(const Legend& legend, Table& table);

} // namespace reticle
