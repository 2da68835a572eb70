#pragma once

#include <functional>

#include "core/base/progress.h"

namespace reticle {

/// How many cores the calling thread's parallel loops may use.
int coreCount();

/// Calls `work` with each number below `count`, on all cores. It passes on the first exception.
void inParallel(size_t count, Progress& progress, const std::function<void(size_t)>& work);

/// Calls `work`, whose parallel loops then use no more than so many cores.
void withCores(int cores, const std::function<void()>& work);

} // namespace reticle
