#include "filters/common/cpu.h"
#include "filters/denoise/denoise.h"
#include "filters/denoise/windows.h"

namespace reticle {
namespace {

template <int Lanes, class Function>
[[gnu::flatten]] RETICLE_VECTORISED void applyAt(const Function function, const Window window,
                                                 float (&results)[Function::channels][Lanes]) {
    function(window, results);
}

template <int Lanes, class Function>
void onCpu(const WindowTask<Function>& task, Progress& progress) {
    static_assert(PaddedBlock<float>::slack >= Lanes);
    forEachBlock(task.output.box, 256, 16, progress, [&](const Box& block) {
        const PaddedBlock<float> in(task.input, block, task.function.reach());
        float results[Function::channels][Lanes];
        for (Index y = block.y.begin; y < block.y.end; ++y)
            for (Index x = block.x.begin; x < block.x.end; x += Lanes) {
                if (Lanes > 1) progress.check();
                const float* centre = in.row(y, block.z.begin) + (x - block.x.begin);
                applyAt(task.function, {centre, in.rowStride(), in.planeStride(), in.channelStride()}, results);
                for (int c = 0; c < Function::channels; ++c)
                    storeRow(results[c], task.output, {x, std::min(x + Lanes, block.x.end)}, int(y), int(block.z.begin),
                             c);
            }
    });
}

template <int Lanes, class... Functions>
void addKernels(Device& device, WindowFunctions<Functions...>) {
    (device.addKernel<WindowTask<Functions>>(onCpu<Lanes, Functions>), ...);
}

} // namespace

void addWindowKernels(Device& device) {
    addKernels<64>(device, WindowFunctions<NearestNeighbours>{});
    addNonLocalMeansKernels(device);
}

void addPlainWindowKernels(Device& device) {
    addKernels<1>(device, AllWindowFunctions{});
}

} // namespace reticle
