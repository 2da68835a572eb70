#pragma once

#include "core/operation/expression.h"
#include "filters/common/metric.h"

namespace reticle {

/// `holes` numbers the pieces of background that the labels enclose. Each goes to the object that surrounds it; a gap
/// between several objects stays background. Both are uint32.
Expression withHolesFilled(const Expression& labels, const Expression& holes, const Metric& metric);

/// Integers that are all 0 or one other value are a mask, and become 0 and 1. Any others stay as they are.
Expression onesIfMask(const Expression& integers);

} // namespace reticle
