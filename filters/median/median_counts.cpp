#include "filters/common/cpu.h"
#include "filters/median/median.h"

/// Perreault and Hébert (2007): each column has a histogram, and a window's is the sum of its columns'. Here they are
/// cumulative, so that finding a rank is one comparison of vectors.
namespace reticle {
namespace {

using Key = std::uint8_t;
constexpr int levels = 256;

/// For each level, how many samples are no greater. A column has at most 255 samples.
struct alignas(64) Column {
    std::uint8_t counts[levels];
};

/// From `levels - key` on, it is the column of that key alone.
constexpr auto stairs = [] {
    std::array<std::uint8_t, size_t(2) * levels> result{};
    std::fill(result.begin() + levels, result.end(), 1);
    return result;
}();

RETICLE_VECTORISED void enter(Column* __restrict columns, const Key* keys, Index count) {
    for (Index x = 0; x < count; ++x) {
        const std::uint8_t* entering = &stairs[levels - keys[x]];
        for (int i = 0; i < levels; ++i) columns[x].counts[i] += entering[i];
    }
}

RETICLE_VECTORISED void exchange(Column* __restrict columns, const Key* keys, const Key* oldKeys, Index count) {
    for (Index x = 0; x < count; ++x) {
        const std::uint8_t *entering = &stairs[levels - keys[x]], *leaving = &stairs[levels - oldKeys[x]];
        for (int i = 0; i < levels; ++i) columns[x].counts[i] += entering[i] - leaving[i];
    }
}

RETICLE_VECTORISED void filterRow(const Column* columns, int side, std::uint16_t rank, Key* __restrict out,
                                  Index count) {
    alignas(64) std::uint16_t window[levels]{};
    for (int x = 0; x < side - 1; ++x)
        for (int i = 0; i < levels; ++i) window[i] += columns[x].counts[i];
    for (Index x = 0; x < count; ++x) {
        std::uint16_t below = 0;
        for (int i = 0; i < levels; ++i) {
            const std::uint16_t whole = window[i] + columns[x + side - 1].counts[i];
            below += whole <= rank;
            window[i] = whole - columns[x].counts[i];
        }
        out[x] = Key(below);
    }
}

} // namespace

void medianByCounts(const MedianTask& task, Progress& progress) {
    const Radius radius = task.footprint.radius;
    forEachBlock(task.output.box, 512, std::max(4 * radius.y, 64), progress, [&](const Box& block) {
        const PaddedBlock<Key> in(task.input, block, radius);
        const auto rowAt = [&](Index y) { return in.row(y, block.z.begin) - radius.x; };
        std::vector<Column> columns(block.x.size() + 2 * radius.x);
        std::vector<Key> results(block.x.size());
        for (int dy = -radius.y; dy <= radius.y; ++dy)
            enter(columns.data(), rowAt(block.y.begin + dy), std::ssize(columns));
        forEachRow(block, [&](Index y, Index z, Index, Index) {
            if (y > block.y.begin)
                exchange(columns.data(), rowAt(y + radius.y), rowAt(y - radius.y - 1), std::ssize(columns));
            filterRow(columns.data(), 2 * radius.x + 1, std::uint16_t(task.rank), results.data(), block.x.size());
            storeRow(results.data(), task.output, block.x, int(y), int(z), 0);
        });
    });
}

} // namespace reticle
