#include "filters/common/cpu.h"
#include "filters/separable/rows.h"

namespace reticle {
namespace {

/// So many results stay in registers while a window passes over them.
constexpr int lanes = 64;

/// Starts each result from `start`, and folds in the samples at the distances `taps` to both sides of `centre`.
template <Fold How, class Real>
[[gnu::flatten]] RETICLE_VECTORISED void foldRow(const Real* start, const Real* centre, Index stride, Range taps,
                                                 const double* weights, Real* results, Index count) {
    for (Index x = 0; x < count; x += lanes) {
        Real sofar[lanes];
        for (int i = 0; i < lanes; ++i) sofar[i] = How == Fold::Sum ? Real(weights[0]) * start[x + i] : start[x + i];
        for (Index tap = taps.begin; tap < taps.end; ++tap) {
            const Real *before = centre + x - tap * stride, *after = centre + x + tap * stride;
            const Real weight = How == Fold::Sum ? Real(weights[tap]) : 0;
            for (int i = 0; i < lanes; ++i) sofar[i] = folded<How>(sofar[i], weight, before[i], after[i]);
        }
        for (int i = 0; i < lanes; ++i) results[x + i] = sofar[i];
    }
}

template <class Real>
RETICLE_VECTORISED void divideRow(Real* values, Real divisor, Index count) {
    for (Index x = 0; x < count; ++x) values[x] /= divisor;
}

template <Fold How, class Real>
void foldBlock(const RowsTask& task, const Box& block) {
    static_assert(PaddedBlock<Real>::slack >= lanes);
    const Radius radius = task.radius();
    const PaddedBlock<Real> in(task.input, block, radius);
    const Index width = block.x.size(), length = width + 2 * radius.x + lanes;
    std::vector<Real> memory(3 * length);
    Real *columns = &memory[radius.x], *joined = columns + length, *widened = joined + length;
    forEachRow(block, [&](Index y, Index z, Index, Index) {
        const Real* centre = in.row(y, z);
        Index margin = radius.x, height = 0;
        for (const Stair& stair : task.stairs) {
            const bool first = &stair == task.stairs.data();
            foldRow<How>((first ? centre : columns) - margin, centre - margin, in.rowStride(),
                         {height + 1, stair.height + 1}, task.weightsY.data(), columns - margin, width + 2 * margin);
            if (!first)
                foldRow<How>(widened - margin, columns - margin, 0, {1, 2}, nullptr, joined - margin,
                             width + 2 * margin);
            margin -= stair.narrowing;
            height = stair.height;
            const Real* line = (first ? columns : joined) - margin;
            foldRow<How>(line, line, 1, {1, stair.narrowing + 1}, task.weightsX.data(), widened - margin,
                         width + 2 * margin);
        }
        if (task.divisor != 1) divideRow(widened, Real(task.divisor), width);
        storeRow(widened, task.output, block.x, int(y), int(z), 0);
    });
}

} // namespace

void rowsOnCpu(const RowsTask& task, Job& job) {
    const Index height = std::clamp(6 * task.radius().y, 32, 256);
    visitFold(task, [&]<Fold How, class Real>(std::integral_constant<Fold, How>, Real) {
        forEachBlock(task.output.box, 1024, height, job, [&](const Box& block) { foldBlock<How, Real>(task, block); });
    });
}

void rowsPlainly(const RowsTask& task, Job& job) {
    const auto before = [](double a, double b) { return a < b || (std::isnan(b) && !std::isnan(a)); };
    forEachPixel(task.output.box, job, [&](int x, int y, int z) {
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
