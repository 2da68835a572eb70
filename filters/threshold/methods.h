#pragma once

#include "filters/common/levels.h"

namespace reticle {

enum class ThresholdMethod { Otsu, Li, Triangle, Yen, Manual, Local };

/// The level that one of the first four methods finds, as scikit-image defines it.
double automaticLevel(const Population& samples, ThresholdMethod method);

} // namespace reticle
