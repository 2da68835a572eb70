#pragma once

#include "gpu/cuda_device.h"

namespace reticle {

/// How a kernel covers its output.
struct Coverage {
    dim3 threads;
    int width, height; ///< The pixels of one block.
    double cost;       ///< Roughly, the instructions for each pixel.
};

/// Calls `launch(blocks, origin)` until the blocks have covered a box's x, y and z.
///
/// Each launch is short, for the sake of display watchdogs and of cancelling. The first origin is a multiple of 4 in x
/// and of 8 in y, so a pixel has the same place in its thread, and the same rounding, however the image is cut.
void inBands(CudaDevice& device, Progress& progress, const Box& box, const Coverage& coverage,
             const std::function<void(dim3, int3)>& launch);

#ifdef __CUDACC__
/// Runs `kernel(origin, arguments...)` over a box.
template <class Kernel, class... Arguments>
void launchOver(CudaDevice& device, Progress& progress, const Box& box, const Coverage& coverage, Kernel kernel,
                const Arguments&... arguments) {
    inBands(device, progress, box, coverage, [&](dim3 blocks, int3 origin) {
        kernel<<<blocks, coverage.threads, 0, device.stream()>>>(origin, arguments...);
    });
}

/// The first pixel of a thread that takes Width × Height of them.
template <int Width = 1, int Height = 1>
__device__ int3 threadPixel(int3 origin) {
    return {origin.x + int(blockIdx.x * blockDim.x + threadIdx.x) * Width,
            origin.y + int(blockIdx.y * blockDim.y + threadIdx.y) * Height, origin.z + int(blockIdx.z)};
}

/// The coverage of a kernel with one thread for each pixel.
inline Coverage perPixel(double cost) {
    return {{32, 8}, 32, 8, cost};
}
#endif

/// Registers a function of the device, a task and a Progress as the kernel for that task.
template <class Task>
void addKernel(CudaDevice& device, void (*kernel)(CudaDevice&, const Task&, Progress&)) {
    device.addKernel<Task>([&device, kernel](const Task& task, Progress& progress) { kernel(device, task, progress); });
}

} // namespace reticle
