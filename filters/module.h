#pragma once

#include "core/operation/filter.h"

namespace reticle {

/// What a folder of filters provides. One whose filters are built from others has no kernels. CUDA's are in gpu/.
struct Module {
    using AddKernels = void (*)(Device&);

    std::vector<Filter> filters;
    AddKernels addCpuKernels = nullptr;
    /// Simple reference kernels, which tests and --verify compare the fast ones with.
    AddKernels addReferenceKernels = nullptr;
    /// Those that only run other tasks, and so suit any device. They come first, and the others may replace them.
    AddKernels addComposedKernels = nullptr;
};

} // namespace reticle
