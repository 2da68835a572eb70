#pragma once

#include "core/operation/filter.h"

namespace reticle {

Catalog builtInFilters();

/// For a device that has the kernels that these run.
void addComposedKernels(Device& device);

std::unique_ptr<Device> openCpu();
/// The CPU with each filter's plain definition in place of its fast loops.
std::unique_ptr<Device> openReference();

} // namespace reticle
