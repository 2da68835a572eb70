#include "filters/common/buffer.h"
#include "filters/denoise/windows.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/nlm.cuh"

namespace reticle {
namespace {

__global__ void padKernel(int3 origin, const __grid_constant__ View input, Grid<float> padded, int channels) {
    const int3 at = threadPixel(origin);
    for (int c = 0; c < channels && holds(padded, at.x, at.y); ++c)
        padded.at(at.x, at.y, at.z, c) =
            visitType(input.type, [&]<class T>(T) { return float(Grid<const T>(input).nearest(at.x, at.y, at.z, c)); });
}

template <class Function>
__global__ void windowKernel(int3 origin, Grid<const float> padded, const __grid_constant__ View output,
                             Function function) {
    const int3 at = threadPixel(origin);
    if (!output.box.x.contains(at.x) || !output.box.y.contains(at.y)) return;
    float results[Function::channels][1];
    function({&padded.at(at.x, at.y, at.z), padded.rowStride, padded.planeStride, padded.channelStride}, results);
    for (int c = 0; c < Function::channels; ++c) storeSample(output, at, c, results[c][0]);
}

template <class Function>
void launch(CudaDevice& device, Progress& progress, const View& padded, const View& output, const Function& function) {
    launchOver(device, progress, output.box, perPixel(function.cost()), windowKernel<Function>, padded, output,
               function);
}

template <int Channels, bool Flat, int... Reaches>
void launchMeans(CudaDevice& device, Progress& progress, const View& padded, const View& output,
                 const NonLocalMeans<Channels>& means, std::integer_sequence<int, Reaches...>) {
    const std::array kernels{nlm::kernel<Reaches, Channels, Flat>...};
    const Coverage coverage{{32, nlm::warps},
                            32 - 2 * means.patch.x,
                            nlm::warps * nlm::rowsOf<Flat>,
                            40.0 * Channels * double(means.search.count()) * (2 * means.patch.z + 1)};
    launchOver(device, progress, output.box, coverage, kernels[means.patch.x], padded, output, means);
}

template <int Channels>
void launch(CudaDevice& device, Progress& progress, const View& padded, const View& output,
            const NonLocalMeans<Channels>& means) {
    const std::make_integer_sequence<int, NonLocalMeans<Channels>::largestPatch + 1> reaches;
    if (Channels == 1 && means.patch.z == 0)
        launchMeans<Channels, Channels == 1>(device, progress, padded, output, means, reaches);
    else
        launchMeans<Channels, false>(device, progress, padded, output, means, reaches);
}

template <class Function>
void apply(CudaDevice& device, const WindowTask<Function>& task, Progress& progress) {
    // Launches count from 0, so the padded copy does too.
    const Radius reach = task.function.reach();
    const auto shifted = [&](View view) {
        const auto moved = [](Range range, int by) { return Range{range.begin + by, range.end + by}; };
        view.box.x = moved(view.box.x, reach.x);
        view.box.y = moved(view.box.y, reach.y);
        view.box.z = moved(view.box.z, reach.z);
        return view;
    };
    const View output = shifted(task.output);
    const Tile padded = device.allocate(output.box.grown(reach), SampleType::Float32);
    launchOver(device, progress, padded.box, perPixel(100), padKernel, shifted(task.input), padded, Function::channels);
    launch(device, progress, padded, output, task.function);
}

template <class... Functions>
void addKernels(CudaDevice& device, WindowFunctions<Functions...>) {
    (addKernel(device, apply<Functions>), ...);
}

} // namespace

void addWindowKernels(CudaDevice& device) {
    addKernels(device, AllWindowFunctions{});
}

} // namespace reticle
