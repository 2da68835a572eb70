#include "filters/common/cpu.h"
#include "filters/pointwise/pointwise.h"
#include "filters/pointwise/single_precision.h"

namespace reticle {
namespace {

constexpr Index width = 1024;
template <class Real>
using Row = std::array<Real, width>;

template <class Function, class Real>
[[gnu::flatten]] RETICLE_VECTORISED void applyToRow(const Function function, const Row<Real>* __restrict rows,
                                                    Real* __restrict results, Index count) {
    for (Index x = 0; x < count; ++x) {
        Real values[Function::operands];
        for (int i = 0; i < Function::operands; ++i) values[i] = rows[i][x];
        results[x] = applied(function, values);
    }
}

template <class Function, class Real>
void apply(const PointTask<Function, Real>& task, Progress& progress) {
    forEachBlock(task.output.box, width, 64, progress, [&](const Box& block) {
        Row<Real> rows[Function::operands], results;
        for (int i = 0; i < Function::operands; ++i) rows[i].fill(task.numbers[i]);
        forEachRow(block, [&](Index y, Index z, Index, Index) {
            for (int i = 0; i < Function::operands; ++i)
                if (task.inputs[i].data) loadRow(task.inputs[i], block.x, int(y), int(z), 0, rows[i].data());
            applyToRow(task.function, rows, results.data(), block.x.size());
            storeRow(results.data(), task.output, block.x, int(y), int(z), 0);
        });
    });
}

template <class Function>
void onCpu(const PointTask<Function>& task, Progress& progress) {
    if constexpr (requires { inFloat(task); })
        if (const auto narrow = inFloat(task)) return apply(*narrow, progress);
    apply(task, progress);
}

template <class Function>
void plainly(const PointTask<Function>& task, Progress& progress) {
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        double values[Function::operands];
        for (int i = 0; i < Function::operands; ++i)
            values[i] = task.inputs[i].data ? nearestSample(task.inputs[i], x, y, z) : task.numbers[i];
        setSample(task.output, x, y, z, 0, applied(task.function, values));
    });
}

template <class... Functions>
void addKernels(Device& device, bool plain, PointFunctions<Functions...>) {
    (device.addKernel<PointTask<Functions>>(plain ? plainly<Functions> : onCpu<Functions>), ...);
}

} // namespace

void addPointKernels(Device& device) {
    addKernels(device, false, AllPointFunctions{});
}

void addPlainPointKernels(Device& device) {
    addKernels(device, true, AllPointFunctions{});
}

} // namespace reticle
