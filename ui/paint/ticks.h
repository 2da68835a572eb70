#pragma once

#include <vector>

#include "core/base/sample_type.h"

namespace reticle::ui {

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least);

/// The round numbers to mark along an axis, about `most` of them.
std::vector<double> ticksOf(const Interval& span, double most, double leastStep = 0);

} // namespace reticle::ui
