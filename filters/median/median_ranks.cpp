#include <numeric>

#include "core/order_key.h"
#include "filters/common/cpu.h"
#include "filters/median/ranks.h"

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

template <class T>
std::vector<OrderKey<T>> keysOf(const Grid<const T>& in, const Box& samples, const RankTile& tile) {
    std::vector<OrderKey<T>> keys(tile.places());
    OrderKey<T>* key = keys.data();
    forEachRow(samples, [&](Index y, Index z, Index, Index) {
        const T* row = &in.nearest(in.x0, int(y), int(z));
        for (auto x = int(samples.x.begin); x < samples.x.end; ++x)
            *key++ = toOrderKey(row[clampTo(x, in.x0, in.x1) - in.x0]);
    });
    std::fill(key, keys.data() + keys.size(), keys.front());
    return keys;
}

template <Shape Outline>
[[gnu::flatten]] RETICLE_VECTORISED void filterTile(const MedianTask task, const RankTile tile,
                                                    std::vector<Place> places, const Offset corner) {
    std::vector<Place> words(places.size());
    std::vector<std::uint32_t> masks(size_t(tile.words) * tile.pitch);
    for (int word = 0; word < tile.words; ++word) {
        std::uint32_t* own = &masks[size_t(word) * tile.pitch];
        for (int bit = 0; bit < 32; ++bit) {
            const Place place = places[32 * word + bit];
            words[place] = word;
            tile.forEachFlip(place, [&](int entry) { own[entry] ^= 1U << bit; });
        }
        std::partial_sum(own, own + tile.pitch, own, std::bit_xor());
    }
    for (int x = 0; x < tile.windows.x; ++x)
        filterColumn<Outline, Place>(task, tile, {places.data(), words.data(), masks.data()}, corner, {x},
                                     tile.windows.y);
}

} // namespace

void medianByRanks(const MedianTask& task, Job& job) {
    const Radius radius = task.footprint.radius;
    const Index side = std::clamp(3 * std::max(radius.x, radius.y), 48, 128);
    forEachBlock(task.output.box, side, side, job, [&](const Box& block) {
        const RankTile tile(task, {int(block.x.size()), int(block.y.size()), 1});
        std::vector<Place> places = visitType(task.input.type, [&]<class T>(T) {
            return placesInOrder(keysOf<T>(task.input, block.grown(radius), tile));
        });
        const Offset corner{int(block.x.begin), int(block.y.begin), int(block.z.begin)};
        if (task.footprint.shape == Shape::Square)
            filterTile<Shape::Square>(task, tile, std::move(places), corner);
        else
            filterTile<Shape::Disc>(task, tile, std::move(places), corner);
    });
}

} // namespace reticle
