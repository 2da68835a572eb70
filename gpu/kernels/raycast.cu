#include "filters/raycast/film.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"
#include "gpu/kernels/texture.cuh"

namespace reticle {
namespace {

struct Samplers {
    explicit Samplers(const Slots& slots) {
        for (int index = 0; index <= Slots::most; ++index)
            if (const Voxels* voxels = slots.voxelsAt(index))
                all[index] = static_cast<const Texture*>(voxels)->sampler();
    }

    __device__ float operator()(int index, Vec3 at) const { return all[index](at); }

    Sampler all[Slots::most + 1];
};

template <Method How, int Most>
__global__ void exposeKernel(int3 origin, const __grid_constant__ RaycastTask task,
                             const __grid_constant__ Samplers samplers) {
    const int3 at = threadPixel(origin);
    if (holds(Grid<float>(task.film), at.x, at.y)) expose<How>(Medium<Most, Samplers>{task, samplers}, at.x, at.y);
}

struct Caster {
    template <Method How, int Most>
    void operator()() const {
        const double steps = 2 * task.camera.radius / task.step;
        const double rayCost =
            How == Method::PathTrace ? 30 * steps * std::min(task.lighting.bounces, 50) : 100 * steps;
        const int samples = std::min(task.samples, RaycastTask::mostNewSamples);
        // A warp's rays stay closest together in a squat patch of pixels.
        launchOver(device, progress, task.film.box, {{8, 8}, 8, 8, rayCost * task.slots.count * samples},
                   exposeKernel<How, Most>, task, Samplers(task.slots));
    }

    CudaDevice& device;
    const RaycastTask& task;
    Progress& progress;
};

void cast(CudaDevice& device, const RaycastTask& task, Progress& progress) {
    // A long queue of samples could not be cancelled.
    if (!task.fresh) device.wait();
    visitMethod(task, Caster{device, task, progress});
}

__global__ void pickKernel(int3, const __grid_constant__ PickTask task, const __grid_constant__ Samplers samplers) {
    pick(task, samplers);
}

void pickPlace(CudaDevice& device, const PickTask& task, Progress& progress) {
    launchOver(device, progress, {{0, 1}, {0, 1}}, {{1, 1}, 1, 1, 1}, pickKernel, task, Samplers(task.scene.slots));
}

__global__ void developKernel(int3 origin, const __grid_constant__ DevelopTask task) {
    const int3 at = threadPixel(origin);
    // Most blocks touch no stroke, which their threads find out together.
    const auto left = float(at.x - int(threadIdx.x)), top = float(at.y - int(threadIdx.y));
    bool touches = false;
    for (size_t i = threadIdx.y * blockDim.x + threadIdx.x; i < task.strokes.size(); i += blockDim.x * blockDim.y)
        touches = touches || mayTouch(task.strokes[i], left, top, left + float(blockDim.x), top + float(blockDim.y));
    const size_t count = __syncthreads_or(touches) ? task.strokes.size() : 0;
    if (holds(Grid<float>(task.output), at.x, at.y)) develop(task, {task.strokes.data(), count}, at.x, at.y);
}

void developFilm(CudaDevice& device, const DevelopTask& task, Progress& progress) {
    launchOver(device, progress, task.output.box, perPixel(300 + 20 * double(task.strokes.size())), developKernel,
               task);
}

} // namespace

void addRaycastKernels(CudaDevice& device) {
    addKernel(device, cast);
    addKernel(device, pickPlace);
    addKernel(device, developFilm);
}

} // namespace reticle
