#pragma once

#include "core/flow.h"
#include "filters/label/label.h"

namespace reticle {

/// The prominent peaks of heights within a mask, numbered in storage order. Highest first, those within `apart` of a
/// kept peak of the same object are left out.
Flow peaksOf(const Flow& heights, const Flow& mask, const Metric& metric, double prominence, double apart);

/// What uint32 seeds flood of a relief, within the mask if there is one.
Flow flooded(const Flow& seeds, const Flow& relief, const Flow* mask, const Metric& metric, Connectivity connectivity,
             bool downwards);

} // namespace reticle
