#include "core/order_key.h"
#include "filters/median/median.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/quad.cuh"

#include "generated/median_networks.cuh"

namespace reticle {
namespace {

/// 1 and -1, which the compiler must not know: it would turn the multiplications back into additions.
struct Signs {
    unsigned plus = 1, minus = ~0U;
};

/// A block's order keys in shared memory. Each row is dealt into four, so that a warp reads neighbouring words.
/// Where they are Packed, a word holds two 16-bit keys, and the upper one is from `height` rows further down.
template <int Number, bool Packed>
struct StagedBlock {
    static constexpr int reach = MedianNetwork<Number>::footprint.radius.x;
    static constexpr int reachZ = MedianNetwork<Number>::footprint.radius.z;
    /// Networks that fill the registers leave room for several blocks only if those are small.
    static constexpr int threadRows = reach + reachZ > 1 ? 4 : 8, threads = 32 * threadRows;
    static constexpr int width = 128, height = 4 * threadRows, halves = Packed ? 2 : 1;
    static constexpr int margin = (reach + 3) / 4, quads = width / 4 + 2 * margin, rows = height + 2 * reach;
    static constexpr int total = (2 * reachZ + 1) * rows * quads, perThread = (total + threads - 1) / threads;

    template <class T>
    __device__ void fill(const Grid<const T>& in, int3 corner) {
        const auto indexOf = [](int turn) {
            return min(int(threadIdx.y * 32 + threadIdx.x) + turn * threads, total - 1);
        };
        const auto xOf = [&](int index) { return corner.x + 4 * (index % quads - margin); };
        Quad<T> loaded[perThread][halves];
#pragma unroll
        for (int turn = 0; turn < perThread; ++turn) {
            const int index = indexOf(turn), row = index / quads, plane = reachZ == 0 ? 0 : row / rows;
            for (int half = 0; half < halves; ++half)
                loaded[turn][half] = loadQuad(in, xOf(index), corner.y + row - plane * rows - reach + half * height,
                                              corner.z + plane - reachZ);
        }
        if (xOf(0) < in.x0 || xOf(quads - 1) + 4 > in.x1) {
#pragma unroll
            for (int turn = 0; turn < perThread; ++turn)
                for (Quad<T>& quad : loaded[turn]) quad = repeatEdges(in, xOf(indexOf(turn)), quad);
        }
#pragma unroll
        for (int turn = 0; turn < perThread; ++turn) {
            const int index = int(threadIdx.y * 32 + threadIdx.x) + turn * threads;
            if (turn + 1 == perThread && index >= total) break;
            for (int i = 0; i < 4; ++i) {
                unsigned word = toOrderKey(loaded[turn][0][i]);
                if constexpr (Packed) word |= unsigned(toOrderKey(loaded[turn][1][i])) << 16;
                words[index / quads][i][index % quads] = word;
            }
        }
    }

    unsigned words[total / quads][4][quads];
};

/// What a generated network works with: one thread's view of the block.
template <class Block>
struct Keys {
    __device__ unsigned at(int x, int y, int z) const {
        const int column = x + 4 * Block::margin, row = (z + Block::reachZ) * Block::rows + y + Block::reach;
        return block.words[row + 4 * threadIdx.y][column % 4][column / 4 + threadIdx.x];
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

/// The type is chosen inside the kernel, since each copy of a network takes seconds to compile.
template <bool Packed, class Visitor>
__device__ void visitKeyedType(SampleType type, const Visitor& visitor) {
    visitType(type, [&]<class T>(T zero) {
        if constexpr (Packed ? sizeof(T) <= 2 : sizeof(T) == 4) visitor(zero);
    });
}

template <int Number, bool Packed>
__global__ void __launch_bounds__(StagedBlock<Number, Packed>::threads)
    networkKernel(int3 origin, const __grid_constant__ MedianTask task, const __grid_constant__ Signs signs) {
    using Block = StagedBlock<Number, Packed>;
    __shared__ Block block;
    const int3 corner{origin.x + int(blockIdx.x) * Block::width,
                      origin.y + int(blockIdx.y) * Block::height * Block::halves, origin.z + int(blockIdx.z)};
    visitKeyedType<Packed>(task.input.type, [&]<class T>(T) { block.template fill<T>(task.input, corner); });
    __syncthreads();

    unsigned medians[4][4];
    MedianNetwork<Number>::run(Keys<Block>{block, signs}, medians);

    visitKeyedType<Packed>(task.input.type, [&]<class T>(T) {
#pragma unroll
        for (int half = 0; half < Block::halves; ++half)
#pragma unroll
            for (int row = 0; row < 4; ++row) {
                Quad<T> quad;
                for (int i = 0; i < 4; ++i) quad[i] = fromOrderKey<T>(OrderKey<T>(medians[row][i] >> (16 * half)));
                storeQuad<T>(task.output, corner.x + 4 * int(threadIdx.x),
                             corner.y + 4 * int(threadIdx.y) + row + half * Block::height, corner.z, 0, quad);
            }
    });
}

template <int Number, bool Packed>
void launchNetwork(CudaDevice& device, const MedianTask& task, Job& job) {
    using Block = StagedBlock<Number, Packed>;
    launchOver(
        device, job, task.output.box,
        {{32, Block::threadRows}, Block::width, Block::height * Block::halves, 100 + 5.0 * task.footprint.count()},
        networkKernel<Number, Packed>, task, Signs{});
}

template <int Number = 0>
bool tryNetworksFrom(CudaDevice& device, const MedianTask& task, Job& job) {
    if constexpr (Number == medianNetworks) {
        return false;
    } else {
        if (task.footprint != MedianNetwork<Number>::footprint) return tryNetworksFrom<Number + 1>(device, task, job);
        (bytesOf(task.input.type) <= 2 ? launchNetwork<Number, true> : launchNetwork<Number, false>)(device, task, job);
        return true;
    }
}

} // namespace

bool tryMedianNetwork(CudaDevice& device, const MedianTask& task, Job& job) {
    return bytesOf(task.input.type) <= 4 && task.rank == task.footprint.count() / 2 &&
           tryNetworksFrom(device, task, job);
}

} // namespace reticle
