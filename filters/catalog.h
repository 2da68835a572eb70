#pragma once

#include "core/filter.h"

namespace reticle {

Catalog builtInFilters();

std::unique_ptr<Device> openCpu();
/// The CPU with each filter's plain definition in place of its fast loops.
std::unique_ptr<Device> openReference();

} // namespace reticle
