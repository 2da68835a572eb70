#include "filters/raycast/cells.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"
#include "gpu/kernels/texture.cuh"

namespace reticle {
namespace {

__global__ void replaceNotFiniteKernel(int3 origin, Grid<float> volume, float background) {
    const int3 at = threadPixel(origin);
    if (holds(volume, at.x, at.y) && !isFinite(volume.at(at.x, at.y, at.z))) volume.at(at.x, at.y, at.z) = background;
}

template <class T>
__global__ void boundsKernel(int3 origin, Grid<const T> volume, Grid<float> bounds) {
    const int3 cell = threadPixel(origin);
    if (!holds(bounds, cell.x, cell.y)) return;
    const Range xs = voxelsNear(cell.x, volume.x1), ys = voxelsNear(cell.y, volume.y1),
                zs = voxelsNear(cell.z, volume.z1);
    T least = std::numeric_limits<T>::max(), greatest = std::numeric_limits<T>::lowest();
    for (int z = int(zs.begin); z < int(zs.end); ++z)
        for (int y = int(ys.begin); y < int(ys.end); ++y)
            for (int x = int(xs.begin); x < int(xs.end); ++x) {
                least = std::min(least, volume.at(x, y, z));
                greatest = std::max(greatest, volume.at(x, y, z));
            }
    bounds.at(cell.x, cell.y, cell.z, 0) = least;
    bounds.at(cell.x, cell.y, cell.z, 1) = greatest;
}

void prepareVolume(CudaDevice& device, const VolumeTask& task, Progress& progress) {
    const View& volume = task.volume;
    if (isFloat(volume.type))
        launchOver(device, progress, volume.box, perPixel(100), replaceNotFiniteKernel, volume, task.background);
    visitNativeType(volume.type, [&]<class T>(T) {
        launchOver(device, progress, task.bounds.box, perPixel(10000), boundsKernel<T>, volume, task.bounds);
    });
    *task.voxels = std::make_shared<Texture>(device, volume);
}

__global__ void ownClearanceKernel(int3 origin, const __grid_constant__ ClearanceTask task) {
    const int3 at = threadPixel(origin);
    const Grid<std::uint8_t> to(task.scratch);
    if (holds(to, at.x, at.y)) to.at(at.x, at.y, at.z) = ownClearance(task, at.x, at.y, at.z);
}

/// One axis of the distance transform.
__global__ void spreadClearanceKernel(int3 origin, Grid<const std::uint8_t> from, int axis, Grid<std::uint8_t> to) {
    const int3 at = threadPixel(origin);
    if (!holds(to, at.x, at.y)) return;
    const int dx = axis == 0, dy = axis == 1, dz = axis == 2;
    int nearest = from.at(at.x, at.y, at.z);
    for (int d = 1; d < nearest; ++d) {
        const int there = std::min(from.nearest(at.x - d * dx, at.y - d * dy, at.z - d * dz),
                                   from.nearest(at.x + d * dx, at.y + d * dy, at.z + d * dz));
        nearest = std::min(nearest, std::max(there, d));
    }
    to.at(at.x, at.y, at.z) = std::uint8_t(nearest);
}

void findClearance(CudaDevice& device, const ClearanceTask& task, Progress& progress) {
    const Box& cells = task.clearance.box;
    launchOver(device, progress, cells, perPixel(500), ownClearanceKernel, task);
    for (const int axis : {0, 1, 2})
        launchOver(device, progress, cells, perPixel(1000), spreadClearanceKernel,
                   axis == 1 ? task.clearance : task.scratch, axis, axis == 1 ? task.scratch : task.clearance);
}

template <class T>
__global__ void labelKernel(int3 origin, const __grid_constant__ LabelTask task) {
    const int3 at = threadPixel(origin);
    if (holds(Grid<const T>(task.labels), at.x, at.y)) markLabel<T>(task, at.x, at.y, at.z);
}

void markLabels(CudaDevice& device, const LabelTask& task, Progress& progress) {
    visitType(task.labels.type,
              [&]<class T>(T) { launchOver(device, progress, task.labels.box, perPixel(2000), labelKernel<T>, task); });
}

} // namespace

Texture::Texture(CudaDevice& device, const View& volume) {
    const bool real = isFloat(volume.type);
    const cudaChannelFormatDesc format{8 * bytesOf(volume.type), 0, 0, 0,
                                       real ? cudaChannelFormatKindFloat : cudaChannelFormatKindUnsigned};
    cudaMemcpy3DParms copy{};
    copy.extent = make_cudaExtent(volume.box.x.size(), volume.box.y.size(), volume.box.z.size());
    array_ = makeHandle<Array>(cudaMalloc3DArray, &format, copy.extent, 0U);
    copy.srcPtr = pitchedPointer(volume);
    copy.dstArray = array_.get();
    copy.kind = cudaMemcpyDeviceToDevice;
    check(cudaMemcpy3DAsync(&copy, device.stream()));

    cudaResourceDesc resource{};
    resource.resType = cudaResourceTypeArray;
    resource.res.array.array = array_.get();
    cudaTextureDesc sampling{};
    std::ranges::fill(sampling.addressMode, cudaAddressModeClamp);
    sampling.filterMode = cudaFilterModeLinear;
    sampling.readMode = real ? cudaReadModeElementType : cudaReadModeNormalizedFloat;
    sampler_.scale = float(fullScale(volume.type).high);
    check(cudaCreateTextureObject(&sampler_.texture, &resource, &sampling, nullptr));
}

Texture::~Texture() {
    // Unlike tiles, textures are not freed in the stream's order.
    forgive(cudaDeviceSynchronize());
    forgive(cudaDestroyTextureObject(sampler_.texture));
}

void addRaycastVolumeKernels(CudaDevice& device) {
    addKernel(device, prepareVolume);
    addKernel(device, findClearance);
    addKernel(device, markLabels);
}

} // namespace reticle
