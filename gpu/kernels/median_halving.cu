// The method of filters/median/network.h for windows whose whole network would outgrow the instruction cache: both
// halves of a tile run the same code, in a loop.

#include "gpu/kernels/kernels.h"
#include "gpu/kernels/median_keys.cuh"

namespace reticle {
namespace {

/// Batcher's odd-even merge of two sorted stretches that meet at Middle, as if both were as long as Whole.
template <int Middle, int End, int Whole, int Apart = Whole, class Keys>
__device__ __forceinline__ void merge(const Keys& keys, unsigned* values) {
#pragma unroll
    for (int i = 0; i < End - Apart; ++i) {
        if (Apart < Whole && ((i - Middle + Whole) & Apart) == 0) continue;
        const unsigned a = values[i], b = values[i + Apart];
        values[i] = keys.lower(a, b);
        values[i + Apart] = (i + Apart / 2) % 3 < 1 ? keys.other(a, b, values[i]) : keys.higher(a, b);
    }
    if constexpr (Apart > 1) merge<Middle, End, Whole, Apart / 2>(keys, values);
}

template <int Middle, int End>
constexpr auto longerOf = int(std::bit_ceil(unsigned(std::max(Middle, End - Middle))));

template <int Count, class Keys>
__device__ __forceinline__ void sort(const Keys& keys, unsigned* values) {
    if constexpr (Count > 1) {
        constexpr int middle = Count / 2;
        sort<middle>(keys, values);
        sort<Count - middle>(keys, values + middle);
        merge<middle, Count, longerOf<middle, Count>>(keys, values);
    }
}

/// The pixels that all windows of a part of a tile hold, and those of their ranks that can still be a median.
template <class Block, int Width, int Height>
struct Common {
    static constexpr int side = 2 * Block::reach + 1, depth = 2 * Block::reachZ + 1, window = side * side * depth;
    static constexpr int across = side + 1 - Width, down = side + 1 - Height, count = across * down * depth;
    static constexpr int dropped = std::max(count - 1 - window / 2, 0), kept = count - 2 * dropped;
};

/// Merges a part's `Across` × `Down` new pixels, from `fresh` on, into its parent's candidates, and halves it.
template <int Width, int Height, int Across, int Down, int Before, class Block, class Store>
__device__ __forceinline__ void select(const Keys<Block>& keys, const unsigned* candidates, int2 part, int2 fresh,
                                       const Store& store) {
    using Own = Common<Block, Width, Height>;
    constexpr int count = Before + Across * Down * Own::depth;
    unsigned values[count];
#pragma unroll
    for (int i = 0; i < Before; ++i) values[i] = candidates[i];
#pragma unroll
    for (int i = 0; i < count - Before; ++i) {
        const int x = i % Across, y = i / Across % Down, z = i / Across / Down - Block::reachZ;
        // Loads that were moved ahead of a loop would take registers.
        const volatile unsigned* phase = &keys.at(fresh.x + x % 4, fresh.y + y, z);
        values[Before + i] = phase[x / 4];
    }
    sort<count - Before>(keys, values + Before);
    if constexpr (Before > 0) merge<Before, count, longerOf<Before, count>>(keys, values);
    const unsigned* kept = values + (count - Own::kept) / 2;

    constexpr int reach = Block::reach;
    const int2 first{part.x + Width - 1 - reach, part.y + Height - 1 - reach};
    if constexpr (Width * Height == 1) {
        store(part, *kept);
    } else {
#pragma unroll 1
        for (int half = 0; half < 2; ++half) {
            if constexpr (Width >= Height)
                select<Width / 2, Height, Width / 2, Own::down, Own::kept>(
                    keys, kept, {part.x + half * Width / 2, part.y},
                    {first.x + (half ? Own::across : -Width / 2), first.y}, store);
            else
                select<Width, Height / 2, Own::across, Height / 2, Own::kept>(
                    keys, kept, {part.x, part.y + half * Height / 2},
                    {first.x, first.y + (half ? Own::down : -Height / 2)}, store);
        }
    }
}

template <class Block>
__global__ void __launch_bounds__(Block::threads)
    halvingKernel(int3 origin, const __grid_constant__ MedianTask task, const __grid_constant__ Signs signs) {
    constexpr bool packed = Block::halves == 2;
    __shared__ Block block;
    const int3 corner = Block::cornerFrom(origin);
    visitKeyedType<packed>(task.input.type, [&]<class T>(T) { block.template fill<T, 3>(task.input, corner); });
    __syncthreads();

    const auto store = [&](int2 pixel, unsigned median) {
        visitKeyedType<packed>(task.input.type, [&]<class T>(T) {
            const Grid<T> out(task.output);
            const int x = corner.x + 4 * int(threadIdx.x) + pixel.x;
            for (int half = 0; half < Block::halves; ++half)
                if (const int y = corner.y + 4 * int(threadIdx.y) + pixel.y + half * Block::height; holds(out, x, y))
                    out.at(x, y, corner.z) = fromOrderKey<T>(OrderKey<T>(median >> (16 * half)));
        });
    };
    using Core = Common<Block, 4, 4>;
    select<4, 4, Core::across, Core::down, 0>(Keys<Block>{block, signs}, nullptr, {0, 0},
                                              {3 - Block::reach, 3 - Block::reach}, store);
}

template <class Block>
bool tryBlock(CudaDevice& device, const MedianTask& task, Progress& progress) {
    if (task.footprint != Footprint{{Block::reach, Block::reach, Block::reachZ}}) return false;
    launchOver(device, progress, task.output.box, Block::coverage(task), halvingKernel<Block>, task, Signs{});
    return true;
}

template <bool Packed, int... Reaches>
bool tryWindows(CudaDevice& device, const MedianTask& task, Progress& progress) {
    return (tryBlock<StagedBlock<Reaches, 0, Packed>>(device, task, progress) || ...) ||
           tryBlock<StagedBlock<2, 2, Packed>>(device, task, progress);
}

} // namespace

bool tryMedianByHalving(CudaDevice& device, const MedianTask& task, Progress& progress) {
    // For larger windows, ranks are faster.
    return (packs(device, task) ? tryWindows<true, 6, 7, 8> : tryWindows<false, 6, 7>)(device, task, progress);
}

} // namespace reticle
