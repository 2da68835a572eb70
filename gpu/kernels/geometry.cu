#include "filters/projection/projection.h"
#include "gpu/kernels/fixed_regrid.cuh"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

template <Reduction How, class T>
__global__ void projectKernel(int3 origin, const __grid_constant__ ProjectTask task) {
    const int3 at = threadPixel(origin);
    if (holds(Grid<T>(task.totals), at.x, at.y)) task.reduce<How, T>(at.x, at.y, at.z);
}

void project(CudaDevice& device, const ProjectTask& task, Progress& progress) {
    task.visit([&]<class How, class T>(How, T) {
        launchOver(device, progress, task.totals.box, perPixel(100 * double(task.count)), projectKernel<How::value, T>,
                   task);
    });
}

template <class T>
__global__ void fixedRegridKernel(int3 origin, const __grid_constant__ FixedRegrid regrid, Grid<T> out) {
    const int3 at = threadPixel(origin);
    if (holds(out, at.x, at.y)) out.at(at.x, at.y, at.z) = regrid.at<T>(at.x, at.y, at.z);
}

template <class T>
__global__ void regridKernel(int3 origin, const __grid_constant__ RegridTask task) {
    const int3 at = threadPixel(origin);
    const Grid<T> out(task.output);
    if (holds(out, at.x, at.y)) out.at(at.x, at.y, at.z) = regriddedAt<T>(task, at.x, at.y, at.z);
}

void regrid(CudaDevice& device, const RegridTask& task, Progress& progress) {
    double taps = 1;
    for (size_t axis = 0; axis < 3; ++axis) taps *= std::min(task.sampling.widths[axis], task.size[axis]) + 3;
    visitType(task.input.type, [&]<class T>(T) {
        // A mean of more samples needs float64.
        if constexpr (std::is_same_v<RealFor<T>, float>)
            if (taps <= 4000 || task.sampling.interpolation == Interpolation::Nearest)
                return launchOver(device, progress, task.output.box, perPixel(300 * taps), fixedRegridKernel<T>,
                                  FixedRegrid(task), task.output);
        launchOver(device, progress, task.output.box, perPixel(300 * taps), regridKernel<T>, task);
    });
}

} // namespace

void addGeometryKernels(CudaDevice& device) {
    addKernel(device, project);
    addKernel(device, regrid);
}

} // namespace reticle
