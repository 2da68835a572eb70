#pragma once

#include "filters/module.h"

namespace reticle {

Filter computeFilter();
Filter whereFilter();
Filter joinFilter();
Filter paintFilter();
Filter summariseFilter();
Filter compareGroupsFilter();
Filter colocaliseFilter();

/// The filters that work on tables, and `colocalise`.
Module tablesModule();

} // namespace reticle
