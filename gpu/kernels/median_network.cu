#include "gpu/kernels/kernels.h"
#include "gpu/kernels/median_keys.cuh"

#include "generated/cuda_networks.h"

namespace reticle {
namespace {

template <int Number, bool Packed>
using BlockOf = StagedBlock<CudaNetwork<Number>::footprint.radius.x, CudaNetwork<Number>::footprint.radius.z, Packed>;

template <int Number, bool Packed>
__global__ void __launch_bounds__(BlockOf<Number, Packed>::threads)
    networkKernel(int3 origin, const __grid_constant__ MedianTask task, const __grid_constant__ Signs signs) {
    using Block = BlockOf<Number, Packed>;
    __shared__ Block block;
    const int3 corner = Block::cornerFrom(origin);
    visitKeyedType<Packed>(task.input.type, [&]<class T>(T) { block.template fill<T, 8>(task.input, corner); });
    __syncthreads();

    unsigned medians[4][4];
    CudaNetwork<Number>::run(Keys<Block>{block, signs}, medians);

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
void launchNetwork(CudaDevice& device, const MedianTask& task, Progress& progress) {
    launchOver(device, progress, task.output.box, BlockOf<Number, Packed>::coverage(task),
               networkKernel<Number, Packed>, task, Signs{});
}

template <int Number = 0>
bool tryNetworksFrom(CudaDevice& device, const MedianTask& task, Progress& progress) {
    if constexpr (Number == CudaNetworks::size()) {
        return false;
    } else {
        if (task.footprint != CudaNetwork<Number>::footprint)
            return tryNetworksFrom<Number + 1>(device, task, progress);
        (packs(device, task) ? launchNetwork<Number, true> : launchNetwork<Number, false>)(device, task, progress);
        return true;
    }
}

} // namespace

bool tryMedianNetwork(CudaDevice& device, const MedianTask& task, Progress& progress) {
    return bytesOf(task.input.type) <= 4 && task.rank == task.footprint.count() / 2 &&
           (tryNetworksFrom(device, task, progress) || tryMedianByHalving(device, task, progress));
}

} // namespace reticle
