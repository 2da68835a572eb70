#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

using Slices = std::vector<Slice>;

/// Parts slices that are alike but make no one stack: tiles side by side, and passes over different places that
/// overlap. Passes over the same places stay together, as time points.
std::vector<Slices> passesOf(Slices slices);

} // namespace reticle::io
