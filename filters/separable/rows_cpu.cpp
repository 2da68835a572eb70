#include "filters/common/cpu.h"
#include "filters/separable/rows.h"

namespace reticle {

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
