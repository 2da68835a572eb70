#include "filters/common/cpu.h"
#include "filters/separable/rows.h"

namespace reticle {
namespace {

/// So many results stay in registers while a window passes over them.
constexpr int lanes = 64;

/// The weighted sums of the samples to both sides of each from `centre` on.
template <class Real>
[[gnu::flatten]] RETICLE_VECTORISED void sumRow(const Real* centre, Index stride, std::span<const double> weights,
                                                Real* results, Index count) {
    for (Index x = 0; x < count; x += lanes) {
        Real sofar[lanes];
        for (int i = 0; i < lanes; ++i) sofar[i] = Real(weights[0]) * centre[x + i];
        for (Index tap = 1; tap < std::ssize(weights); ++tap) {
            const Real *before = centre + x - tap * stride, *after = centre + x + tap * stride;
            const auto weight = Real(weights[tap]);
            for (int i = 0; i < lanes; ++i) sofar[i] = folded<Fold::Sum>(sofar[i], weight, before[i], after[i]);
        }
        for (int i = 0; i < lanes; ++i) results[x + i] = sofar[i];
    }
}

template <class Real>
RETICLE_VECTORISED void divideRow(Real* values, Real divisor, Index count) {
    for (Index x = 0; x < count; ++x) values[x] /= divisor;
}

template <class Real>
void sumBlock(const RowsTask& task, const Box& block) {
    static_assert(PaddedBlock<Real>::slack >= lanes);
    const Radius radius = task.radius();
    const PaddedBlock<Real> in(task.input, block, radius);
    const Index width = block.x.size();
    std::vector<Real> columns(in.rowStride()), sums(width + lanes);
    forEachRow(block, [&](Index y, Index z, Index, Index) {
        sumRow(in.row(y, z) - radius.x, in.rowStride(), task.weightsY, columns.data(), width + 2 * radius.x);
        sumRow(&columns[radius.x], 1, task.weightsX, sums.data(), width);
        if (task.divisor != 1) divideRow(sums.data(), Real(task.divisor), width);
        storeRow(sums.data(), task.output, block.x, int(y), int(z), 0);
    });
}

void sumsOnCpu(const RowsTask& task, Progress& progress) {
    forEachBlock(task.output.box, 1024, std::clamp(6 * task.radius().y, 32, 256), progress,
                 [&](const Box& block) { (task.inDouble ? sumBlock<double> : sumBlock<float>)(task, block); });
}

} // namespace

void rowsOnCpu(const RowsTask& task, Progress& progress) {
    (task.fold == Fold::Sum ? sumsOnCpu : extremesOnCpu)(task, progress);
}

void rowsPlainly(const RowsTask& task, Progress& progress) {
    const auto before = [](double a, double b) { return a < b || (std::isnan(b) && !std::isnan(a)); };
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        double result = task.fold == Fold::Sum ? 0 : nearestSample(task.input, x, y, z);
        int halfWidth = task.radius().x, height = -1;
        for (const Stair& stair : task.stairs) {
            for (int dy = -stair.height; dy <= stair.height; ++dy)
                for (int dx = -halfWidth; dx <= halfWidth && std::abs(dy) > height; ++dx) {
                    const double value = nearestSample(task.input, x + dx, y + dy, z);
                    if (task.fold == Fold::Sum)
                        result += task.weightsX[std::abs(dx)] * task.weightsY[std::abs(dy)] * value;
                    if (task.fold == Fold::Least) result = std::min(result, value, before);
                    if (task.fold == Fold::Greatest) result = std::max(result, value, before);
                }
            halfWidth -= stair.narrowing;
            height = stair.height;
        }
        setSample(task.output, x, y, z, 0, result / task.divisor);
    });
}

} // namespace reticle
