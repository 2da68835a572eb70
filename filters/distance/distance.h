#pragma once

#include "core/flow.h"
#include "filters/common/metric.h"

namespace reticle {

struct Module;

/// To the nearest background, as float32; infinite where there is none.
Flow distanceIn(const Flow& mask, const Metric& metric);

Filter growLabelsFilter();
/// `distance` and `grow_labels`.
Module distanceModule();

} // namespace reticle
