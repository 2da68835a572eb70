#pragma once

#include "core/operation/operation.h"

namespace reticle {

/// The typical diameter of the nuclei in a volume of the first input, in whole pixels, as the network sees it in a few
/// windows. It is cached.
double diameterOfNuclei(Context& context, const Box& volume, SampleType type);

} // namespace reticle
