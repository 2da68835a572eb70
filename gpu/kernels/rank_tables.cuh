#pragma once

#include "filters/median/ranks.h"

namespace reticle {

/// How a box is cut into tiles.
struct Tiling {
    Tiling(const Box& box, const Offset& windows)
        : first{int(box.x.begin), int(box.y.begin), int(box.z.begin)},
          windows(windows),
          across(int(divideUp(box.x.size(), windows.x))),
          down(int(divideUp(box.y.size(), windows.y))),
          count(Index(across) * down * divideUp(box.z.size(), windows.z)) {}

    __device__ Offset cornerOf(int tile) const {
        return {first.x + tile % across * windows.x, first.y + tile / across % down * windows.y,
                first.z + tile / across / down * windows.z};
    }

    Offset first, windows;
    int across, down;
    Index count;
};

/// Numbers the pieces of a tile's columns, each of which is one thread's.
struct Columns {
    Columns(const Offset& windows, int rows)
        : rows(rows), count(windows.x * windows.z * int(divideUp(windows.y, rows))) {}

    template <Shape Outline, class Place>
    __device__ void filter(const MedianTask& task, const RankTile& tile, const RankTables<Place>& tables,
                           const Offset& corner, int index) const {
        const int line = index / tile.windows.x;
        filterColumn<Outline>(task, tile, tables, corner,
                              {index % tile.windows.x, line / tile.windows.z * rows, line % tile.windows.z}, rows);
    }

    int rows, count;
};

/// A warp makes one word's masks, with a lane for each of its places. `flips` is in shared memory, and may be `masks`.
__device__ inline void makeMasks(const RankTile& tile, unsigned place, unsigned* flips, unsigned* masks) {
    const int lane = int(threadIdx.x % 32), quads = tile.pitch / 4;
    for (int quad = lane; quad < quads; quad += 32) reinterpret_cast<uint4*>(flips)[quad] = {};
    __syncwarp();
    // Many flips fall on the first entry of an axis, and atomics on one address would take turns.
    const int firsts[]{0, tile.windows.x, tile.windows.x + tile.windows.y};
    int number = 0;
    tile.forEachFlip(place, [&](int entry) {
        const int axis = number / 2;
        const int crowded = number++ % 2 == 0 ? firsts[axis] : axis < 2 ? firsts[axis + 1] : firsts[2] + tile.windows.z;
        const unsigned crowd = __ballot_sync(~0U, entry == crowded);
        if (entry != crowded || lane == __ffs(int(crowd)) - 1)
            atomicXor(&flips[entry], entry == crowded ? crowd : 1U << lane);
    });
    __syncwarp();
    for (unsigned quad = lane, carried = 0; int(quad) - lane < quads; quad += 32) {
        uint4 own = int(quad) < quads ? reinterpret_cast<const uint4*>(flips)[quad] : uint4{};
        own.y ^= own.x, own.z ^= own.y, own.w ^= own.z;
        unsigned sofar = own.w;
        for (int step = 1; step < 32; step *= 2)
            if (const unsigned lower = __shfl_up_sync(~0U, sofar, step); lane >= step) sofar ^= lower;
        const unsigned before = sofar ^ own.w ^ carried;
        if (int(quad) < quads)
            reinterpret_cast<uint4*>(masks)[quad] = {own.x ^ before, own.y ^ before, own.z ^ before, own.w ^ before};
        if (quads > 32) carried ^= __shfl_sync(~0U, sofar, 31);
    }
}

} // namespace reticle
