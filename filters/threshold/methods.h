#pragma once

#include "filters/common/input_statistics.h"

namespace reticle {

enum class ThresholdMethod { Otsu, Li, Triangle, Yen, Manual, Local };

/// The level that one of the first four methods finds, as scikit-image defines it.
double automaticLevel(const InputStatistics& samples, ThresholdMethod method);

/// The threshold unchanged, if the samples form two classes. If they are all background, which any method would split,
/// it is moved beyond the noise.
double clearOfBackground(const InputStatistics& samples, double level, bool dark);

} // namespace reticle
