#pragma once
#include "core/operation/expression.h"

namespace reticle {

struct Module;

/// The mask of the values above a level, or else above Otsu's.
Expression thresholded(const Expression& input, std::optional<double> level);

Module thresholdModule();

} // namespace reticle
