#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "filters/common/cpu.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

template <class T>
RETICLE_VECTORISED void addRow(const T* __restrict row, double weight, double* __restrict sums, Index count) {
    for (Index x = 0; x < count; ++x) sums[x] += weight * row[x];
}

/// For a grid whose axes are the input's: whole rows are blended first, and then sampled.
template <class T>
void stretchBlock(const RegridTask& task, const Box& block) {
    const Grid<const T> in(task.input);
    const auto tapsAt = [&](size_t axis, Index index) {
        return tapsAlong(task, axis, task.sampling.grid(double(index) * unitAxes[axis]));
    };
    const int left = clampTo(tapsAt(0, block.x.begin).first - 1, in.x0, in.x1),
              right = clampTo(tapsAt(0, block.x.end - 1).last + 1, in.x0, in.x1);
    std::vector<std::pair<int, double>> taps;
    std::vector<size_t> ends;
    for (Index x = block.x.begin; x < block.x.end; ++x) {
        const Taps xs = tapsAt(0, x);
        for (int i = xs.first; i <= xs.last; ++i) taps.emplace_back(std::clamp(i, left, right) - left, xs.weightOf(i));
        ends.push_back(taps.size());
    }
    std::vector<double> blended(right - left + 1), values(ends.size());
    forEachRow(block, [&](Index y, Index z, Index, Index) {
        const Taps ys = tapsAt(1, y), zs = tapsAt(2, z);
        std::ranges::fill(blended, -0.0);
        for (int k = zs.first; k <= zs.last; ++k)
            for (int j = ys.first; j <= ys.last; ++j)
                addRow(&in.nearest(left, j, k), zs.weightOf(k) * ys.weightOf(j), blended.data(), std::ssize(blended));
        for (size_t x = 0, tap = 0; x < ends.size(); ++x) {
            double sum = -0.0;
            for (; tap < ends[x]; ++tap) sum += taps[tap].second * blended[taps[tap].first];
            values[x] = sum;
        }
        storeRow(values.data(), task.output, block.x, int(y), int(z), 0);
    });
}

template <class T>
[[gnu::flatten]] RETICLE_VECTORISED void turnBlock(const RegridTask& task, const Box& block) {
    const Grid<T> out(task.output);
    const int z = int(block.z.begin);
    for (int y = int(block.y.begin); y < block.y.end; ++y)
        for (int x = int(block.x.begin); x < block.x.end; ++x) out.at(x, y, z) = regriddedAt<T>(task, x, y, z);
}

/// For a grid that only flips, exchanges and shifts the axes.
template <class T>
void copyBlock(const RegridTask& task, const Box& block) {
    const Affine& grid = task.sampling.grid;
    if (!task.input.box.contains(boundsOn(grid, block))) {
        turnBlock<T>(task, block);
        return;
    }
    const Grid<const T> in(task.input);
    const Triple& step = grid.steps[0];
    const auto stride = Index(step[0] + step[1] * double(in.rowStride) + step[2] * double(in.planeStride));
    forEachRow(block, [&](Index y, Index z, Index, Index) {
        const Triple at = grid({double(block.x.begin), double(y), double(z)});
        const T* from = &in.at(int(at[0]), int(at[1]), int(at[2]));
        T* to = &Grid<T>(task.output).at(int(block.x.begin), int(y), int(z));
        for (Index x = 0; x < block.x.size(); ++x) to[x] = from[x * stride];
    });
}

void regrid(const RegridTask& task, Progress& progress) {
    const Sampling& sampling = task.sampling;
    const auto& steps = sampling.grid.steps;
    const bool copies = Alignment{sampling.grid}.isExact();
    const bool stretches =
        steps == stretched({steps[0][0], steps[1][1], steps[2][2]}).steps && steps[0][0] > 0 && !sampling.fills;
    visitType(task.input.type, [&]<class T>(T) {
        const auto work = copies ? copyBlock<T> : stretches ? stretchBlock<T> : turnBlock<T>;
        forEachBlock(task.output.box, stretches ? 1024 : 64, 64, progress,
                     [&](const Box& block) { work(task, block); });
    });
}

void regridPlainly(const RegridTask& task, Progress& progress) {
    visitType(task.input.type, [&]<class T>(T) {
        forEachPixel(task.output.box, progress,
                     [&](int x, int y, int z) { Grid<T>(task.output).at(x, y, z) = regriddedAt<T>(task, x, y, z); });
    });
}

} // namespace

void addRegridCpuKernels(Device& device) {
    device.addKernel<RegridTask>(regrid);
}

void addRegridReferenceKernels(Device& device) {
    device.addKernel<RegridTask>(regridPlainly);
}

} // namespace reticle
