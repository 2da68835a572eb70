#include <cub/device/device_scan.cuh>

#include "filters/clahe/clahe.h"
#include "filters/classify/tasks.h"
#include "filters/deconvolve/deconvolve.h"
#include "filters/display/mix_colours.h"
#include "filters/display/overlay.h"
#include "filters/distance/tasks.h"
#include "filters/frequency/frequency.h"
#include "filters/label/runs.h"
#include "filters/measure/tasks.h"
#include "filters/nuclei/tasks.h"
#include "filters/projection/whole_lines.h"
#include "filters/ridges/ridges.h"
#include "filters/skeleton/tasks.h"
#include "filters/spots/spots.h"
#include "filters/stains/stains.h"
#include "filters/tables/tasks.h"
#include "filters/thickness/thickness.h"
#include "filters/track/tasks.h"
#include "filters/watershed/tasks.h"
#include "gpu/kernels/kernels.h"

namespace reticle {
namespace {

template <class Task>
__global__ void itemKernel(int3 origin, const __grid_constant__ Task task, const __grid_constant__ Box domain) {
    const int3 at = threadPixel(origin);
    if (domain.x.contains(at.x) && domain.y.contains(at.y)) task(at.x, at.y, at.z);
}

template <class Task>
void runItems(CudaDevice& device, const Task& task, Progress& progress) {
    const Box domain = task.domain();
    // Long items are few, and small blocks spread them over more multiprocessors.
    const int width = task.cost() > 1e4 ? 32 : 256;
    const Coverage inRows{dim3(width), width, 1, task.cost()};
    launchOver(device, progress, domain, domain.y.size() < 8 || width == 32 ? inRows : perPixel(task.cost()),
               itemKernel<Task>, task, domain);
}

template <class... Tasks>
void addItemKernels(CudaDevice& device, ItemTasks<Tasks...>) {
    (addKernel(device, runItems<Tasks>), ...);
}

void prefixSum(CudaDevice& device, const PrefixSumTask& task, Progress&) {
    check(cudaMemsetAsync(task.numbers + task.count - 1, 0, sizeof *task.numbers, device.stream()));
    size_t bytes = 0;
    check(cub::DeviceScan::ExclusiveSum(nullptr, bytes, task.numbers, int(task.count), device.stream()));
    const Buffer<std::byte> scratch(device, Index(bytes));
    check(cub::DeviceScan::ExclusiveSum(scratch.data(), bytes, task.numbers, int(task.count), device.stream()));
}

} // namespace

void addItemKernels(CudaDevice& device) {
    addItemKernels(device, ClaheTasks{});
    addItemKernels(device, ClassifyTasks{});
    addItemKernels(device, DeconvolveTasks{});
    addItemKernels(device, DistanceTasks{});
    addItemKernels(device, FloodTasks{});
    addItemKernels(device, FrequencyTasks{});
    addItemKernels(device, LabelTasks{});
    addItemKernels(device, MeasureTasks{});
    addItemKernels(device, ItemTasks<MixPixelsTask>{});
    addComposedKernel(device, mixColours);
    addItemKernels(device, NucleiTasks{});
    addItemKernels(device, OverlayTasks{});
    addItemKernels(device, RidgeTasks{});
    addItemKernels(device, SkeletonTasks{});
    addItemKernels(device, SpotTasks{});
    addItemKernels(device, StainTasks{});
    addItemKernels(device, TableTasks{});
    addItemKernels(device, ThicknessTasks{});
    addItemKernels(device, TrackTasks{});
    addItemKernels(device, ItemTasks<WholeLinesTask>{});
    addKernel(device, prefixSum);
    addComposedKernel(device, drawMarks);
}

} // namespace reticle
