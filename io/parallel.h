#pragma once

#include <functional>

#include "core/job.h"

namespace reticle::io {

/// Calls `work` with each number below `count`, on all cores. It passes on the first exception.
void inParallel(size_t count, Job& job, const std::function<void(size_t)>& work);

} // namespace reticle::io
