#pragma once

#include "core/operation/expression.h"
#include "filters/common/metric.h"

namespace reticle {

struct Module;

/// The Euclidean distance to the nearest background, as float32; infinite where there is none.
Expression distanceIn(const Expression& mask, const Metric& metric);

Filter growLabelsFilter();
/// `distance` and `grow_labels`.
Module distanceModule();

} // namespace reticle
