#include "filters/raycast/march.h"
#include "gpu/handle.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

struct Sampler {
    /// Unfused, so that equal samples differ by exactly 0 and a flat region gets no shading from rounding.
    __device__ float operator()(Vec3 at) const { return __fmul_rn(scale, tex3D<float>(texture, at.x, at.y, at.z)); }

    cudaTextureObject_t texture = 0;
    float scale = 1; ///< Texture units interpolate integers as fractions of their greatest.
};

class Texture final : public Voxels {
public:
    Texture(CudaDevice& device, const View& volume) {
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

    ~Texture() override {
        // Unlike tiles, textures are not freed in the stream's order.
        forgive(cudaDeviceSynchronize());
        forgive(cudaDestroyTextureObject(sampler_.texture));
    }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    const Sampler& sampler() const { return sampler_; }

private:
    using Array = Handle<cudaArray_t, cudaFreeArray>;

    Array array_;
    Sampler sampler_;
};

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

void prepareVolume(CudaDevice& device, const VolumeTask& task, Job& job) {
    const View& volume = task.volume;
    if (isFloat(volume.type))
        launchOver(device, job, volume.box, perPixel(100), replaceNotFiniteKernel, volume, task.background);
    visitNativeType(volume.type, [&]<class T>(T) {
        launchOver(device, job, task.bounds.box, perPixel(10000), boundsKernel<T>, volume, task.bounds);
    });
    *task.voxels = std::make_shared<Texture>(device, volume);
}

__global__ void ownClearanceKernel(int3 origin, const __grid_constant__ ClearanceTask task) {
    const int3 at = threadPixel(origin);
    const Grid<std::uint8_t> to(task.scratch);
    if (holds(to, at.x, at.y)) to.at(at.x, at.y, at.z) = ownClearance(task, at.x, at.y, at.z);
}

__global__ void spreadClearanceKernel(int3 origin, Grid<const std::uint8_t> from, int axis, Grid<std::uint8_t> to) {
    const int3 at = threadPixel(origin);
    if (holds(to, at.x, at.y)) to.at(at.x, at.y, at.z) = spreadClearance(from, axis, at.x, at.y, at.z);
}

void findClearance(CudaDevice& device, const ClearanceTask& task, Job& job) {
    const Box& cells = task.clearance.box;
    launchOver(device, job, cells, perPixel(100), ownClearanceKernel, task);
    for (const int axis : {0, 1, 2})
        launchOver(device, job, cells, perPixel(1000), spreadClearanceKernel, axis == 1 ? task.clearance : task.scratch,
                   axis, axis == 1 ? task.scratch : task.clearance);
}

template <RayMode Mode>
__global__ void castKernel(int3 origin, const __grid_constant__ RaycastTask task, Sampler sampler) {
    const int3 at = threadPixel(origin);
    if (holds(Grid<float>(task.output), at.x, at.y)) castRay<Mode>(task, sampler, at.x, at.y);
}

void cast(CudaDevice& device, const RaycastTask& task, Job& job) {
    const Camera& camera = task.camera;
    const double samples = std::sqrt(dot(camera.size, camera.size)) / camera.step;
    // A warp's rays stay closest together in a squat patch of pixels.
    launchOver(device, job, task.output.box, {{8, 8}, 8, 8, 100 * samples},
               task.mode == RayMode::Mip ? castKernel<RayMode::Mip> : castKernel<RayMode::Composite>, task,
               static_cast<const Texture*>(task.voxels)->sampler());
}

} // namespace

void addRaycastKernels(CudaDevice& device) {
    addKernel(device, prepareVolume);
    addKernel(device, findClearance);
    addKernel(device, cast);
}

} // namespace reticle
