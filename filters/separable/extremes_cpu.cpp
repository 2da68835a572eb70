#include "filters/common/cpu.h"
#include "filters/separable/rows.h"

/// A block's order keys are one list, in which the next row is just a longer step. Each key stands for the window that
/// begins there, so windows can grow in place.
namespace reticle {
namespace {

template <Fold How, class Key>
[[gnu::always_inline]] inline Key extremeOf(Key a, Key b) {
    return How == Fold::Least ? std::min(a, b) : std::max(a, b);
}

template <Fold How, class Key>
RETICLE_VECTORISED void joinThree(Key* keys, Index count, Index step) {
#pragma GCC ivdep
    for (Index i = 0; i < count; ++i)
        keys[i] = extremeOf<How>(keys[i], extremeOf<How>(keys[i + step], keys[i + 2 * step]));
}

template <Fold How, class Key>
RETICLE_VECTORISED void join(Key* __restrict keys, const Key* __restrict others, Index count) {
    for (Index i = 0; i < count; ++i) keys[i] = extremeOf<How>(keys[i], others[i]);
}

/// Grows each window's reach along an axis, threefold in a pass. Returns the windows that lie within the list.
template <Fold How, class Key>
std::span<Key> widened(std::span<Key> keys, int from, int to, Index stride) {
    while (from < to) {
        const int step = std::min(to - from, 2 * from + 1);
        keys = keys.first(keys.size() - 2 * step * stride);
        joinThree<How>(keys.data(), std::ssize(keys), step * stride);
        from += step;
    }
    return keys;
}

template <Fold How, class Key>
void filterBlock(const RowsTask& task, const Box& block) {
    const Radius radius = task.radius();
    PaddedBlock<Key> in(task.input, block, radius);
    const Index stride = in.rowStride();
    std::span<Key> columns = in.samples(), windows;
    std::vector<Key> apart;
    int height = 0, width = 0;
    for (const Stair& stair : task.stairs) {
        columns = widened<How>(columns, height, stair.height, stride);
        height = stair.height;
        const auto centred = columns.subspan((radius.y - height) * stride, block.y.size() * stride).subspan(width);
        if (task.stairs.size() == 1)
            windows = centred;
        else if (apart.empty())
            windows = apart = {centred.begin(), centred.end()};
        else
            join<How>(windows.data(), centred.data(), std::ssize(windows));
        windows = widened<How>(windows, 0, stair.narrowing, 1);
        width += stair.narrowing;
    }
    forEachRow(block, [&](Index y, Index z, Index, Index) {
        storeRow(&windows[(y - block.y.begin) * stride], task.output, block.x, int(y), int(z), 0);
    });
}

} // namespace

void extremesOnCpu(const RowsTask& task, Progress& progress) {
    const Radius radius = task.radius();
    const Index width = std::max<Index>(2048 / bytesOf(task.input.type), Index(4) * radius.x);
    visitWidth(task.input.type, [&]<class Key>(Key) {
        const auto filter = task.fold == Fold::Least ? filterBlock<Fold::Least, Key> : filterBlock<Fold::Greatest, Key>;
        forEachBlock(task.output.box, width, std::clamp(6 * radius.y, 32, 256), progress,
                     [&](const Box& block) { filter(task, block); });
    });
}

} // namespace reticle
