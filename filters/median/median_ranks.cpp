#include <tbb/task_arena.h>

#include <numeric>

#include "filters/common/cpu.h"
#include "filters/median/disc_walk.h"
#include "filters/median/square_walk.h"

namespace reticle {
namespace {

using Place = std::uint32_t;

/// A radix sort, which skips the bytes that all keys share.
template <class Key>
std::vector<Place> placesInOrder(const std::vector<Key>& keys) {
    std::vector<Place> places(keys.size()), sorted(keys.size());
    std::iota(places.begin(), places.end(), 0);
    for (size_t shift = 0; shift < 8 * sizeof(Key); shift += 8) {
        const auto digitOf = [shift](Key key) { return key >> shift & 255; };
        std::array<Place, 256> firsts{};
        for (const Key key : keys) ++firsts[digitOf(key)];
        if (firsts[digitOf(keys.front())] == keys.size()) continue;
        std::exclusive_scan(firsts.begin(), firsts.end(), firsts.begin(), Place(0));
        for (const Place place : places) sorted[firsts[digitOf(keys[place])]++] = place;
        places.swap(sorted);
    }
    return places;
}

template <class Key>
std::vector<Key> keysOf(const View& in, const Box& samples, const RankTile& tile) {
    std::vector<Key> keys(tile.places());
    Key* key = keys.data();
    forEachRow(samples, [&](Index y, Index z, Index, Index) {
        loadRow(in, samples.x, int(y), int(z), 0, key);
        key += samples.x.size();
    });
    std::fill(key, keys.data() + keys.size(), keys.front());
    return keys;
}

/// The compiler's vectors do what a GPU's lanes do.
struct Alone {
    static constexpr int size = 1;
    static int lane() { return 0; }
    static int sum(int part) { return part; }

    template <class Test>
    static std::uint32_t bitsWhere(const Test& test) {
        static constexpr auto single = [] {
            std::array<std::uint32_t, 32> bits{};
            for (int bit = 0; bit < 32; ++bit) bits[bit] = 1U << bit;
            return bits;
        }();
        std::uint32_t bits = 0;
#pragma GCC unroll 1
        for (int bit = 0; bit < 32; ++bit) bits |= single[bit] & -std::uint32_t(test(bit));
        return bits;
    }
};

[[gnu::flatten]] RETICLE_VECTORISED void filterSquares(const MedianTask task, const RankTile tile,
                                                       const RankTables<Place> tables, const Offset corner) {
    for (int word = 0; word < tile.words; ++word) {
        std::uint32_t* own = tables.guides + Index(word) * tile.pitch;
        for (int bit = 0; bit < 32; ++bit)
            forEachFlip(tile, tables.placeOfRank[32 * word + bit], [&](int entry) { own[entry] ^= 1U << bit; });
        std::partial_sum(own, own + tile.pitch, own, std::bit_xor());
    }
    for (int x = 0; x < tile.windows.x; ++x) walkSquare(task, tile, tables, corner, {x}, tile.windows.y);
}

[[gnu::flatten]] RETICLE_VECTORISED void filterDiscs(const MedianTask task, const RankTile tile,
                                                     const RankTables<Place> tables, const Offset corner) {
    for (int rank = 0; rank < tile.places(); ++rank) tables.guides[rank] = discGuideOf(tile, tables.placeOfRank[rank]);
    walkDisc<Alone, true, 255>(task, tile, tables, corner, {}, tile.windows.y);
}

void filterTile(const MedianTask& task, const Box& block) {
    const RankTile tile(task, {int(block.x.size()), int(block.y.size()), 1});
    std::vector<Place> places;
    visitWidth(task.input.type, [&]<class Key>(Key) {
        places = placesInOrder(keysOf<Key>(task.input, block.grown(task.footprint.radius), tile));
    });
    std::vector<Place> words(tile.places()), guides(size_t(tile.words) * tile.pitch);
    for (int rank = 0; rank < tile.places(); ++rank) words[places[rank]] = rank / 32;
    (task.footprint.shape == Shape::Square ? filterSquares : filterDiscs)(
        task, tile, {places.data(), words.data(), guides.data()},
        {int(block.x.begin), int(block.y.begin), int(block.z.begin)});
}

} // namespace

void medianByRanks(const MedianTask& task, Progress& progress) {
    const Radius radius = task.footprint.radius;
    const Index side = std::clamp(3 * std::max(radius.x, radius.y), 48, 128);
    const auto filterAll = [&] {
        forEachBlock(task.output.box, side, side, progress, [&](const Box& block) { filterTile(task, block); });
    };
    const Index tiles = mostRanksAtOnce(task.output.box, radius) / Box{{0, side}, {0, side}}.grown(radius).count();
    if (hasSmallTables(radius) || tiles >= tbb::this_task_arena::max_concurrency())
        filterAll();
    else
        tbb::task_arena(std::max(int(tiles), 1)).execute(filterAll);
}

} // namespace reticle
