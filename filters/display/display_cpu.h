#pragma once

#include "core/operation/device.h"

namespace reticle {

/// The kernels that belong to no filter: display mapping and histograms.
void addDisplayKernels(Device& device);
/// Those for histograms and ranges, which the others include.
void addCountKernels(Device& device);

} // namespace reticle
