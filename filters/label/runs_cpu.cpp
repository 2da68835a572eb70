#include "filters/common/cpu.h"
#include "filters/label/runs.h"

namespace reticle {
namespace {

template <class T>
[[gnu::flatten]] RETICLE_VECTORISED void paintRow(const PaintObjectsTask<T>& task, Range xs, int y, int z) {
    const BitRow row = task.mask.row(y, z);
    const auto begin = int(xs.begin), end = int(xs.end);
    T* const out = &Grid<T>(task.output).at(begin, y, z);
    std::fill_n(out, xs.size(), task.unset);
    for (int word = begin / 32; 32 * word < end; ++word)
        for (Word bits = row.bits[word]; bits != 0;) {
            const int first = lowestBit(bits), length = std::countr_one(bits >> first);
            const int x = 32 * word + first, from = std::max(x, begin), to = std::min(x + length, end);
            const Word object = task.objects[row.runAt(x)];
            if (from < to)
                std::fill_n(out + (from - begin), to - from, T(task.values ? task.values[object] : object + 1));
            bits &= ~lowBits(first + length);
        }
}

template <class T>
void paintRuns(const PaintObjectsTask<T>& task, Progress& progress) {
    forEachBlock(task.output.box, 4096, 64, progress, [&](const Box& block) {
        forEachRow(block, [&](Index y, Index z, Index, Index) { paintRow(task, block.x, int(y), int(z)); });
    });
}

} // namespace

void addRunKernels(Device& device) {
    device.addKernel<PaintObjectsTask<std::uint8_t>>(paintRuns<std::uint8_t>);
    device.addKernel<PaintObjectsTask<std::uint32_t>>(paintRuns<std::uint32_t>);
}

} // namespace reticle
