#pragma once

#include <cuda_runtime_api.h>

#include <source_location>

namespace reticle {

/// Throws OutOfMemory or DeviceError unless a CUDA call succeeded.
void check(cudaError_t status, const std::source_location& call = std::source_location::current());

/// For releases, which cannot throw: keeps a failure from being blamed on the next launch.
inline void forgive(cudaError_t status) {
    if (status != cudaSuccess) cudaGetLastError();
}

} // namespace reticle
