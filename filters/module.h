#pragma once

#include "core/filter.h"

namespace reticle {

/// What a filter's folder provides. Its CUDA kernels are in gpu/.
struct Module {
    Filter filter;
    void (*addCpuKernels)(Device&);
    /// Plain and obviously right: what tests and --verify hold the others against.
    void (*addReferenceKernels)(Device&);
};

} // namespace reticle
