#pragma once

#include <functional>

#include "core/base/progress.h"

namespace reticle::io {

/// Calls `work` with each number below `count`, on all cores. It passes on the first exception.
void inParallel(size_t count, Progress& progress, const std::function<void(size_t)>& work);

} // namespace reticle::io
