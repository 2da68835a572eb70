#pragma once

#include <cuda_runtime_api.h>

namespace reticle {

/// Throws OutOfMemory or DeviceError unless a CUDA call succeeded.
/// The caller's place comes from the compiler's own functions, since nvcc 12.0 cannot evaluate std::source_location.
void check(cudaError_t status, const char* file = __builtin_FILE(), int line = __builtin_LINE());

/// Clears the error of a release, which cannot throw, so that it is not blamed on the next launch.
inline void forgive(cudaError_t status) {
    if (status != cudaSuccess) cudaGetLastError();
}

} // namespace reticle
