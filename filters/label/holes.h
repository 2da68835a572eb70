#pragma once

#include "core/flow.h"
#include "filters/common/metric.h"

namespace reticle {

/// `holes` numbers the pieces of background that the labels enclose. Each goes to the object that surrounds it; a gap
/// between several objects stays background. Both are uint32.
Flow withHolesFilled(const Flow& labels, const Flow& holes, const Metric& metric);

/// Integers that are all 0 or one other value are a mask, and become 0 and 1. Any others stay as they are.
Flow onesIfMask(const Flow& integers);

} // namespace reticle
