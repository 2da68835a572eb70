#include "gpu/check.h"

#include "core/base/error.h"

namespace reticle {

void check(cudaError_t status, const char* file, int line) {
    if (status == cudaSuccess) return;
    forgive(status);
    switch (status) {
    case cudaErrorMemoryAllocation: throw GpuFull();
    case cudaErrorNoDevice: throw DeviceError(TR("gpu", "CUDA finds no NVIDIA GPU. The CPU can do the work."));
    case cudaErrorStubLibrary:
    case cudaErrorInsufficientDriver:
        throw DeviceError(TR("gpu", "There is no NVIDIA driver for CUDA %1. Install or update it, or use the CPU."),
                          CUDART_VERSION / 1000);
    case cudaErrorNoKernelImageForDevice:
        throw DeviceError(TR("gpu", "This Reticle has no CUDA kernels for this GPU. Build it on this computer."));
    default:
        throw DeviceError(TR("gpu", "CUDA failed: %1 (%2, line %3). The CPU can do the work."),
                          cudaGetErrorString(status), std::filesystem::path(file).filename(), line);
    }
}

} // namespace reticle
