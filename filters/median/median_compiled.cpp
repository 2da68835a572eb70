#include "filters/common/cpu.h"
#include "filters/median/median.h"

#include "generated/cpu_networks.h"

namespace reticle {
namespace {

constexpr Index blockWidth = 4096, tileHeight = 4;

/// What a generated network works with. The compiler spreads neighbouring tiles over the lanes of its vectors.
template <class Key>
struct Keys {
    Key at(int x, int y, int) const { return first[x + y * rowStride]; }
    static Key lower(Key a, Key b) { return std::min(a, b); }
    static Key higher(Key a, Key b) { return std::max(a, b); }

    const Key* first;
    Index rowStride;
};

template <int Number, class Key>
[[gnu::flatten]] RETICLE_VECTORISED void filterRows(const Key* __restrict in, Index inStride, Key* __restrict out,
                                                    Index outStride, Index width) {
    // The rows of results do not overlap.
#pragma GCC ivdep
    for (Index x = 0; x < width; ++x) {
        Key medians[tileHeight][1];
        CpuNetwork<Number>::run(Keys<Key>{in + x, inStride}, medians);
        for (Index row = 0; row < tileHeight; ++row) out[row * outStride + x] = medians[row][0];
    }
}

template <int Number, class Key>
void filterPadded(const MedianTask& task, const Box& block) {
    if (block.empty()) return;
    const Range rows{block.y.begin, block.y.begin + roundUp(block.y.size(), tileHeight)};
    const PaddedBlock<Key> in(task.input, block.with(Axis::Y, rows), task.footprint.radius);
    alignas(64) Key medians[tileHeight * blockWidth];
    forEachRow(block, [&](Index y, Index z, Index, Index) {
        const Index row = (y - block.y.begin) % tileHeight;
        if (row == 0)
            filterRows<Number>(in.row(y, z), in.rowStride(), medians, blockWidth, roundUp(block.x.size(), in.slack));
        storeRow(medians + row * blockWidth, task.output, block.x, int(y), int(z), 0);
    });
}

/// Unsigned samples are their own keys, so away from the edges nothing need be copied.
template <int Number, class Key>
void filterBlock(const MedianTask& task, const Box& block) {
    constexpr Index strip = PaddedBlock<Key>::slack;
    const Box reach = block.grown(task.footprint.radius), &all = task.input.box;
    const Index left = block.x.begin + (reach.x.begin < all.x.begin ? strip : 0);
    const Index right = left + (std::min(block.x.end, all.x.end - task.footprint.radius.x) - left) / strip * strip;
    const bool isKey = visitType(task.input.type, []<class T>(T) { return std::is_same_v<T, Key>; });
    if (!isKey || right <= left || block.y.size() % tileHeight != 0 || reach.y.begin < all.y.begin ||
        reach.y.end > all.y.end) {
        filterPadded<Number, Key>(task, block);
        return;
    }
    const Grid<const Key> in(task.input);
    const Grid<Key> out(task.output);
    for (auto y = int(block.y.begin), z = int(block.z.begin); y < block.y.end; y += tileHeight)
        filterRows<Number>(&in.at(int(left), y, z), task.input.rowStride, &out.at(int(left), y, z),
                           task.output.rowStride, right - left);
    filterPadded<Number, Key>(task, block.with(Axis::X, {block.x.begin, left}));
    filterPadded<Number, Key>(task, block.with(Axis::X, {right, block.x.end}));
}

template <int Number>
bool tryNetwork(const MedianTask& task, Progress& progress) {
    if (task.footprint != CpuNetwork<Number>::footprint) return false;
    visitWidth(task.input.type, [&]<class Key>(Key) {
        forEachBlock(task.output.box, blockWidth, 32, progress,
                     [&](const Box& block) { filterBlock<Number, Key>(task, block); });
    });
    return true;
}

template <int... Numbers>
bool tryNetworks(const MedianTask& task, Progress& progress, std::integer_sequence<int, Numbers...>) {
    return (tryNetwork<Numbers>(task, progress) || ...);
}

} // namespace

bool tryCompiledMedian(const MedianTask& task, Progress& progress) {
    return task.rank == task.footprint.count() / 2 && tryNetworks(task, progress, CpuNetworks());
}

} // namespace reticle
