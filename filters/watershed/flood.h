#pragma once

#include "core/operation/expression.h"
#include "filters/label/label.h"

namespace reticle {

/// The prominent peaks of heights within a mask, numbered in storage order. Highest first, those within `apart` of a
/// kept peak of the same object are left out.
Expression peaksOf(const Expression& heights, const Expression& mask, const Metric& metric, double prominence,
                   double apart);

/// The watershed of a relief from uint32 seeds, within the mask if there is one.
Expression flooded(const Expression& seeds, const Expression& relief, const Expression* mask, const Metric& metric,
                   Connectivity connectivity, bool downwards);

} // namespace reticle
