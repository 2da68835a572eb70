#include <cub/block/block_radix_sort.cuh>

#include "core/base/order_key.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/rank_tables.cuh"

namespace reticle {
namespace {

using Place = std::uint16_t;

/// A block of threads that sorts a tile and keeps its tables in shared memory.
template <int Threads, int Items, int Bits>
struct Sorter {
    static constexpr int threads = Threads, items = Items, places = Threads * Items;
    using Sort = cub::BlockRadixSort<unsigned, Threads, Items, cub::NullType, Bits>;

    /// The sort and the guides take turns in one stretch.
    static size_t bytesFor(int pitch) {
        return 2 * places * sizeof(Place) +
               std::max<size_t>(places / 32 * pitch * 4, sizeof(typename Sort::TempStorage));
    }
};

/// Sorts by 16 bits at a time, which leaves room for the place in the same word, and skips bits that all keys share.
template <class Block, Shape Outline>
__global__ void __launch_bounds__(Block::threads, 1024 / Block::threads)
    ranksKernel(int3 origin, const __grid_constant__ MedianTask task, const __grid_constant__ RankTile tile,
                Tiling tiling, Bands bands) {
    extern __shared__ uint4 memory[];
    __shared__ unsigned varying[4];
    auto* first = reinterpret_cast<Place*>(memory);
    const RankTables<Place> tables{first, first + Block::places,
                                   reinterpret_cast<unsigned*>(first + 2 * Block::places)};
    auto& storage = *reinterpret_cast<Block::Sort::TempStorage*>(tables.guides);
    const int thread = int(threadIdx.x);
    const Offset corner = tiling.cornerOf(origin.x + int(blockIdx.x));

    unsigned items[Block::items];
    for (int i = 0; i < Block::items; ++i) items[i] = thread * Block::items + i;
    if (thread < 4) varying[thread] = 0;
    Place* digits = tables.wordOfPlace;
    for (int round = 0; 2 * round < bytesOf(task.input.type); ++round) {
        unsigned differing = 0;
        visitType(task.input.type, [&]<class T>(T) {
            const auto digitAt = [&](int place) {
                return Place(std::common_type_t<OrderKey<T>, unsigned>(
                                 toOrderKey(tile.sampleAt<T>(task.input, corner, place))) >>
                             16 * round);
            };
            const Place any = digitAt(0);
#pragma unroll 4
            for (int place = thread; place < Block::places; place += Block::threads) {
                digits[place] = digitAt(place);
                differing |= digits[place] ^ any;
            }
        });
        if (round == 0) __syncthreads();
        for (int step = 16; step > 0; step /= 2) differing |= __shfl_xor_sync(~0U, differing, step);
        if (thread % 32 == 0) atomicOr(&varying[round], differing);
        __syncthreads();
        for (unsigned& item : items) item = __byte_perm(item, digits[Place(item)], 0x5410);
        if (const int bits = int(varying[round]); bits != 0)
            typename Block::Sort(storage).Sort(items, 15 + __ffs(bits), 48 - __clz(bits));
        __syncthreads();
    }
    for (int i = 0; i < Block::items; i += 2)
        reinterpret_cast<unsigned*>(tables.placeOfRank)[(thread * Block::items + i) / 2] =
            __byte_perm(items[i], items[i + 1], 0x5410);
    __syncthreads();
    for (int rank = thread; rank < Block::places; rank += Block::threads) {
        const Place place = tables.placeOfRank[rank];
        tables.wordOfPlace[place] = Place(rank / 32);
        unsigned* guides = tables.guides + rank / 32 * tile.pitch;
        makeGuides(tile, place, guides, guides);
    }
    __syncthreads();
    for (int index = thread; index < bands.threads; index += Block::threads)
        bands.filter<Outline>(task, tile, tables, corner, index);
}

/// Of the tiles that fit a block, those of which the fewest cover the box.
template <class Block>
std::optional<Tiling> bestTiling(const CudaDevice& device, const MedianTask& task) {
    const Radius radius = task.footprint.radius;
    const Size size = task.output.box.size();
    std::optional<Tiling> best;
    for (int z = 1; z <= (radius.z > 0 ? std::min<Index>(size.z, 32) : 1); ++z)
        for (int x = 1; x <= std::min<Index>(size.x, 128); ++x) {
            const int rows = Block::places / (x + 2 * radius.x) / (z + 2 * radius.z) - 2 * radius.y;
            if (rows < 1) break;
            const Offset windows{x, int(std::min<Index>({rows, size.y, 128})), z};
            const Tiling tiling(task.output.box, windows);
            const bool fits = Block::bytesFor(RankTile::pitchOf(windows, task.footprint)) + 16 <= device.sharedBytes();
            if (fits && (!best || tiling.count < best->count)) best = tiling;
        }
    return best;
}

/// Declines if each window would bring more than so many samples to sort.
template <class Block>
bool tryBlock(CudaDevice& device, const MedianTask& task, Progress& progress, double mostPerWindow) {
    const std::optional<Tiling> tiling = bestTiling<Block>(device, task);
    if (!tiling ||
        (tiling->count > 1 && double(tiling->count * Block::places) > mostPerWindow * double(task.output.box.count())))
        return false;
    const Offset windows = tiling->windows;
    const RankTile tile(task, windows);
    const int together = std::max(Block::threads / (Bands::threadsAcross(tile) * windows.z), 1);
    const Bands bands(tile, int(divideUp(windows.y, together)));
    const auto kernel =
        task.footprint.shape == Shape::Square ? ranksKernel<Block, Shape::Square> : ranksKernel<Block, Shape::Disc>;
    const size_t bytes = Block::bytesFor(tile.pitch);
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, int(device.sharedBytes()) - 16));
    inBands(device, progress, listOf(tiling->count), {Block::threads, 1, 1, 1000.0 * Block::places},
            [&](dim3 blocks, int3 origin) {
                kernel<<<blocks, Block::threads, bytes, device.stream()>>>(origin, task, tile, *tiling, bands);
            });
    return true;
}

void median(CudaDevice& device, const MedianTask& task, Progress& progress) {
    const auto inSmallBlocks =
        std::bind_front(tryBlock<Sorter<256, 16, 4>>, std::ref(device), task, std::ref(progress));
    const auto inLargeBlocks =
        std::bind_front(tryBlock<Sorter<512, 20, 4>>, std::ref(device), task, std::ref(progress));
    if (tryMedianNetwork(device, task, progress) || inSmallBlocks(task.footprint.shape == Shape::Square ? 4 : 2.5))
        return;
    // The last is for GPUs with 64 KiB of shared memory.
    if (hasSmallTables(task.footprint.radius) &&
        (inLargeBlocks(INFINITY) || (device.sharedBytes() > 64 << 10 && inSmallBlocks(INFINITY)) ||
         tryBlock<Sorter<256, 12, 4>>(device, task, progress, INFINITY)))
        return;
    if (!inLargeBlocks(14)) medianBySorting(device, task, progress);
}

} // namespace

void addMedianKernels(CudaDevice& device) {
    addKernel(device, median);
}

} // namespace reticle
