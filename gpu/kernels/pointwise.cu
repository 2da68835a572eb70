#include "filters/common/convert_task.h"
#include "filters/pointwise/single_precision.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

namespace reticle {
namespace {

constexpr int rows = 2;
constexpr Coverage coverage{{32, 8}, 128, 8 * rows, 400};

struct Scaled {
    static constexpr int operands = 1;
    ConvertTask task;

    __device__ double operator()(double value) const { return task(value); }
};

struct Unchanged {
    static constexpr int operands = 1;

    __device__ float operator()(float value) const { return value; }
};

std::optional<PointTask<Unchanged, float>> inFloat(const PointTask<Scaled>& task) {
    const ConvertTask& convert = task.function.task;
    if (convert.scale != 1 || convert.offset != 0 || !fitsFloat(task.inputs[0].type) || !fitsFloat(task.output.type))
        return std::nullopt;
    return {{{}, task.output, {task.inputs[0]}}};
}

template <class Function, class Real>
__global__ void pointKernel(int3 origin, const __grid_constant__ PointTask<Function, Real> task) {
    constexpr int operands = Function::operands;
    const int3 at = threadPixel<4, rows>(origin);
    Real quads[operands][rows][4], results[rows][4];
#pragma unroll
    for (int operand = 0; operand < operands; ++operand) {
        for (auto& quad : quads[operand])
            for (Real& value : quad) value = task.numbers[operand];
        if (task.inputs[operand].data) loadQuads(task.inputs[operand], at, 0, quads[operand]);
    }
#pragma unroll
    for (int index = 0; index < rows * 4; ++index) {
        Real values[operands];
        for (int operand = 0; operand < operands; ++operand) values[operand] = quads[operand][index / 4][index % 4];
        results[index / 4][index % 4] = applied(task.function, values);
    }
    storeQuads<rows>(task.output, at, 0, [&](int row, int i) { return results[row][i]; });
}

template <class Bits>
__global__ void rampKernel(Bits* ramp) {
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    ramp[index] = Bits(index);
}

template <class Bits>
__global__ void lookUpKernel(int3 origin, Grid<const Bits> in, const void* table, const __grid_constant__ View output) {
    const int3 at = threadPixel<4, rows>(origin);
    Quad<Bits> quads[rows];
    for (int row = 0; row < rows; ++row) quads[row] = loadQuad(in, at.x, at.y + row, at.z);
    visitWidth(output.type, [&]<class T>(T) {
        storeQuadsAs<T, rows>(output, at, 0,
                              [&](int row, int i) { return static_cast<const T*>(table)[quads[row][i]]; });
    });
}

template <class Function, class Real>
void launch(CudaDevice& device, const PointTask<Function, Real>& task, Progress& progress) {
    launchOver(device, progress, task.output.box, coverage, pointKernel<Function, Real>, task);
}

/// For a function of one image of 8 or 16 bits: computes it for each possible value, and looks the pixels up.
template <class Bits, class Function>
void applyByTable(CudaDevice& device, PointTask<Function> task, Progress& progress) {
    constexpr int values = 1 << 8 * sizeof(Bits), threads = 256;
    const View input = task.inputs[0], output = task.output;
    const Tile ramp = device.allocate({{0, values}, {0, 1}}, input.type),
               table = device.allocate(ramp.box, output.type);
    rampKernel<<<values / threads, threads, 0, device.stream()>>>(reinterpret_cast<Bits*>(ramp.data));
    // As a square, it fills the kernel's blocks.
    const Box square{{0, 256}, {0, values / 256}};
    task.inputs[0] = View::of(ramp.data, ramp.type, square, 256);
    task.output = View::of(table.data, table.type, square, 256);
    launch(device, task, progress);
    launchOver(device, progress, output.box, coverage, lookUpKernel<Bits>, input, table.data, output);
}

template <class Function>
void apply(CudaDevice& device, const PointTask<Function>& task, Progress& progress) {
    if constexpr (requires { inFloat(task); })
        if (const auto narrow = inFloat(task)) return launch(device, *narrow, progress);
    const bool isOfOne =
        task.inputs[0].data && std::ranges::count(task.inputs, nullptr, &View::data) == task.operands - 1;
    if (const int bytes = bytesOf(task.inputs[0].type);
        isOfOne && bytes <= 2 && task.output.box.count() >> 8 * bytes > 1)
        (bytes == 1 ? applyByTable<std::uint8_t, Function> : applyByTable<std::uint16_t, Function>)(device, task,
                                                                                                    progress);
    else
        launch(device, task, progress);
}

void convert(CudaDevice& device, const ConvertTask& task, Progress& progress) {
    for (Index channel = 0; channel < task.output.box.c.size(); ++channel) {
        const auto own = [channel](const View& view) {
            return view.crop(Axis::C, Range::at(view.box.c.begin + channel));
        };
        apply<Scaled>(device, {{task}, own(task.output), {own(task.input)}}, progress);
    }
}

template <class... Functions>
void addKernels(CudaDevice& device, PointFunctions<Functions...>) {
    (addKernel(device, apply<Functions>), ...);
}

} // namespace

void addPointwiseKernels(CudaDevice& device) {
    addKernels(device, AllPointFunctions{});
    addKernel(device, convert);
}

void requireKernelsForThisGpu() {
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, rampKernel<std::uint8_t>));
}

} // namespace reticle
