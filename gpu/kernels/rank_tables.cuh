#pragma once

#include "filters/median/disc_walk.h"
#include "filters/median/square_walk.h"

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

struct Warp {
    static constexpr int size = 32;
    static __device__ int lane() { return int(threadIdx.x % size); }

    static __device__ int sum(int part) {
#if __CUDA_ARCH__ >= 800
        return __reduce_add_sync(~0U, part);
#else
        for (int step = 1; step < size; step *= 2) part += __shfl_xor_sync(~0U, part, step);
        return part;
#endif
    }

    template <class Test>
    static __device__ unsigned bitsWhere(const Test& test) {
        return __ballot_sync(~0U, test(lane()));
    }
};

/// Shares a tile's windows out in bands of rows. A square's thread takes a column of one, and a disc's warp all of it.
struct Bands {
    Bands(const RankTile& tile, int rows)
        : rows(rows), threads(threadsAcross(tile) * tile.windows.z * int(divideUp(tile.windows.y, rows))) {}

    static int threadsAcross(const RankTile& tile) {
        return tile.footprint.shape == Shape::Square ? tile.windows.x : Warp::size;
    }

    template <Shape Outline, class Place>
    __device__ void filter(const MedianTask& task, const RankTile& tile, const RankTables<Place>& tables,
                           const Offset& corner, int thread) const {
        const int across = Outline == Shape::Square ? tile.windows.x : Warp::size, band = thread / across;
        const Offset first{0, band / tile.windows.z * rows, band % tile.windows.z};
        if constexpr (Outline == Shape::Square) {
            walkSquare(task, tile, tables, corner, {thread % across, first.y, first.z}, rows);
        } else {
            const int chunks = 2 * tile.footprint.radius.y / Warp::size + 1;
            if (tile.isDeep())
                chunks == 1 ? walkDisc<Warp, true, 1>(task, tile, tables, corner, first, rows)
                            : walkDisc<Warp, true, 8>(task, tile, tables, corner, first, rows);
            else if (chunks <= 2)
                chunks == 1 ? walkDisc<Warp, false, 1>(task, tile, tables, corner, first, rows)
                            : walkDisc<Warp, false, 2>(task, tile, tables, corner, first, rows);
            else
                chunks <= 4 ? walkDisc<Warp, false, 4>(task, tile, tables, corner, first, rows)
                            : walkDisc<Warp, false, 8>(task, tile, tables, corner, first, rows);
        }
    }

    int rows, threads;
};

/// A warp makes one word's guides, with a lane for each of its places. `flips` is in shared memory, and may be `masks`.
__device__ inline void makeGuides(const RankTile& tile, unsigned place, unsigned* flips, unsigned* masks) {
    const int lane = Warp::lane(), quads = tile.pitch / 4;
    if (tile.footprint.shape == Shape::Disc) {
        masks[lane] = discGuideOf(tile, place);
        return;
    }
    for (int quad = lane; quad < quads; quad += 32) reinterpret_cast<uint4*>(flips)[quad] = {};
    __syncwarp();
    // Many flips fall on the first entry of an axis, and atomics on one address would take turns.
    const int firsts[]{0, tile.windows.x, tile.windows.x + tile.windows.y};
    int number = 0;
    forEachFlip(tile, place, [&](int entry) {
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
