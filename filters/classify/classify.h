#pragma once

#include "filters/module.h"

namespace reticle {

Filter classifyPixelsFilter();
Filter classifyObjectsFilter();

/// Both of these.
Module classifyModule();

} // namespace reticle
