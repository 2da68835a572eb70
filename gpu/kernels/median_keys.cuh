#pragma once

#include "core/base/order_key.h"
#include "filters/median/median.h"
#include "gpu/kernels/quad.cuh"
#include "gpu/launch.h"

namespace reticle {

/// 1 and -1, which the compiler must not know: it would turn the multiplications back into additions.
struct Signs {
    unsigned plus = 1, minus = ~0U;
};

/// A block's order keys in shared memory. Each row is de-interleaved into four, so a warp reads adjacent words. Where
/// they are Packed, a word holds two 16-bit keys, and the upper one is from `height` rows further down.
template <int Reach, int ReachZ, bool Packed>
struct StagedBlock {
    static constexpr int reach = Reach, reachZ = ReachZ;
    /// Networks that fill the registers leave room for several blocks only if those are small.
    static constexpr int threadRows = reachZ > 1 ? 2 : reach + reachZ > 1 ? 4 : 8, threads = 32 * threadRows;
    static constexpr int width = 128, height = 4 * threadRows, halves = Packed ? 2 : 1;
    static constexpr int margin = (reach + 3) / 4, quads = width / 4 + 2 * margin, rows = height + 2 * reach;
    static constexpr int total = (2 * reachZ + 1) * rows * quads, perThread = (total + threads - 1) / threads;

    static Coverage coverage(const MedianTask& task) {
        return {{32, threadRows}, width, height * halves, 100 + 5.0 * task.footprint.count()};
    }

    static __device__ int3 cornerFrom(int3 origin) {
        return {origin.x + int(blockIdx.x) * width, origin.y + int(blockIdx.y) * height * halves,
                origin.z + int(blockIdx.z)};
    }

    /// Up to so many loads of each thread are under way together. More would lengthen the code.
    template <class T, int Most>
    __device__ void fill(const Grid<const T>& in, int3 corner) {
        constexpr int turns = perThread <= Most ? perThread : std::min(Most, 5);
#pragma unroll 1
        for (int turn = 0; turn < perThread; turn += turns) fillTurns<T, turns>(in, corner, turn);
    }

    template <class T, int Turns>
    __device__ void fillTurns(const Grid<const T>& in, int3 corner, int firstTurn) {
        const int first = int(threadIdx.y * 32 + threadIdx.x) + firstTurn * threads;
        const auto indexOf = [&](int turn) { return min(first + turn * threads, total - 1); };
        const auto xOf = [&](int index) { return corner.x + 4 * (index % quads - margin); };
        Quad<T> loaded[Turns][halves];
#pragma unroll
        for (int turn = 0; turn < Turns; ++turn) {
            const int index = indexOf(turn), row = index / quads, plane = reachZ == 0 ? 0 : row / rows;
            for (int half = 0; half < halves; ++half)
                loaded[turn][half] = loadQuad(in, xOf(index), corner.y + row - plane * rows - reach + half * height,
                                              corner.z + plane - reachZ);
        }
        if (xOf(0) < in.x0 || xOf(quads - 1) + 4 > in.x1) {
#pragma unroll
            for (int turn = 0; turn < Turns; ++turn)
                for (Quad<T>& quad : loaded[turn]) quad = repeatEdges(in, xOf(indexOf(turn)), quad);
        }
#pragma unroll
        for (int turn = 0; turn < Turns; ++turn) {
            const int index = first + turn * threads;
            if (firstTurn + turn + 1 >= perThread && index >= total) break;
            for (int i = 0; i < 4; ++i) {
                unsigned word = toOrderKey(loaded[turn][0][i]);
                if constexpr (Packed) word |= unsigned(toOrderKey(loaded[turn][1][i])) << 16;
                words[index / quads][i][index % quads] = word;
            }
        }
    }

    unsigned words[total / quads][4][quads];
};

/// What a network works with: one thread's view of the block.
template <class Block>
struct Keys {
    __device__ const unsigned& at(int x, int y, int z) const {
        const int column = x + 4 * Block::margin, row = (z + Block::reachZ) * Block::rows + y + Block::reach;
        return block.words[row + 4 * threadIdx.y][column & 3][(column >> 2) + threadIdx.x];
    }
    __device__ unsigned lower(unsigned a, unsigned b) const { return Block::halves == 2 ? __vminu2(a, b) : min(a, b); }
    __device__ unsigned higher(unsigned a, unsigned b) const { return Block::halves == 2 ? __vmaxu2(a, b) : max(a, b); }

    /// The higher as a + b - lower, on the multiplier, which would otherwise idle.
    __device__ unsigned other(unsigned a, unsigned b, unsigned low) const {
        unsigned result;
        asm("mad.lo.u32 %0, %1, %2, %3;" : "=r"(result) : "r"(a), "r"(signs.plus), "r"(b));
        asm("mad.lo.u32 %0, %1, %2, %0;" : "+r"(result) : "r"(low), "r"(signs.minus));
        return result;
    }

    const Block& block;
    const Signs& signs;
};

inline bool packs(const CudaDevice& device, const MedianTask& task) {
    return bytesOf(task.input.type) <= 2 && device.comparesPairs();
}

/// The type is chosen inside the kernel, since each copy of a network takes seconds to compile.
template <bool Packed, class Visitor>
__device__ void visitKeyedType(SampleType type, const Visitor& visitor) {
    visitType(type, [&]<class T>(T zero) {
        if constexpr (sizeof(T) <= (Packed ? 2 : 4)) visitor(zero);
    });
}

} // namespace reticle
