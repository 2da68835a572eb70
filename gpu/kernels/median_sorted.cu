// Ranks for windows whose tiles outgrow shared memory: batches of them are sorted, and kept, in device memory.

#include <cub/device/device_radix_sort.cuh>

#include "core/base/order_key.h"
#include "filters/common/buffer.h"
#include "gpu/kernels/kernels.h"
#include "gpu/kernels/rank_tables.cuh"

namespace reticle {
namespace {

using Place = std::uint32_t;
/// From the top: a tile's number in its batch, up to 32 bits of a sample's order key, and its place.
using Entry = unsigned long long;
constexpr int threads = 32 * RankTile::stride;

/// In each kernel, a block's y is its tile's number in the batch.
struct Batch {
    __device__ Offset corner() const { return tiling.cornerOf(firstTile + int(blockIdx.y)); }
    __device__ size_t start() const { return size_t(blockIdx.y) * tile.places(); }
    __device__ Place placeOf(Entry entry) const { return Place(entry) & ((1U << placeBits) - 1); }
    __device__ RankTables<Place> tables() const {
        return {all.placeOfRank + start(), all.wordOfPlace + start(), all.guides + start() / 32 * tile.pitch};
    }

    MedianTask task;
    RankTile tile;
    Tiling tiling;
    int placeBits, keyBits;
    RankTables<Place> all;
    int firstTile = 0;
};

/// The second round, for the upper half of 64-bit keys, keeps the order that the first has made.
__global__ void listKernel(const __grid_constant__ Batch batch, Entry* entries, int round) {
    const Place index = blockIdx.x * threads + threadIdx.x;
    Entry& entry = entries[batch.start() + index];
    const Place place = round == 0 ? index : batch.placeOf(entry);
    const Entry key = visitType(batch.task.input.type, [&]<class T>(T) {
        return Entry(toOrderKey(batch.tile.sampleAt<T>(batch.task.input, batch.corner(), place)));
    });
    entry = (Entry(blockIdx.y) << batch.keyBits | std::uint32_t(key >> 32 * round)) << batch.placeBits | place;
}

__global__ void tablesKernel(const __grid_constant__ Batch batch, const Entry* entries) {
    extern __shared__ uint4 flips[];
    const Place rank = blockIdx.x * threads + threadIdx.x, place = batch.placeOf(entries[batch.start() + rank]);
    const RankTables<Place> tables = batch.tables();
    tables.placeOfRank[rank] = place;
    if (const Offset pixel = batch.tile.pixelAt(place); int(place) < batch.tile.slotOf(0, 0, batch.tile.extent.z))
        tables.wordOfPlace[batch.tile.slotOf(pixel.x, pixel.y, pixel.z)] = rank / 32;
    makeGuides(batch.tile, place, reinterpret_cast<unsigned*>(flips) + threadIdx.x / 32 * batch.tile.pitch,
               tables.guides + rank / 32 * batch.tile.pitch);
}

template <Shape Outline>
__global__ void walkKernel(const __grid_constant__ Batch batch, Bands bands) {
    if (const int index = int(blockIdx.x * blockDim.x + threadIdx.x); index < bands.threads)
        bands.filter<Outline>(batch.task, batch.tile, batch.tables(), batch.corner(), index);
}

/// Equal tiles of at most so many windows along each axis.
Offset evenTiles(const Size& size, int side, int depth) {
    const auto even = [](Index length, int most) { return int(divideUp(length, divideUp(length, most))); };
    return {even(size.x, side), even(size.y, side), even(size.z, depth)};
}

} // namespace

void medianBySorting(CudaDevice& device, const MedianTask& task, Progress& progress) {
    const Radius radius = task.footprint.radius;
    const Size size = task.output.box.size();
    const Tiling tiling(task.output.box, radius.z > 0 ? evenTiles(size, 48, 32) : evenTiles(size, 128, 1));
    RankTile tile(task, tiling.windows);
    const bool square = task.footprint.shape == Shape::Square;
    // A disc's lanes have neighbouring rows, which then share cache lines.
    if (!square) tile.steps = {tile.extent.y, 1, tile.steps.z};
    const Bands bands(tile, !square ? 2 : radius.z > 0 ? 12 : 32);

    const Index tiles = std::clamp<Index>(mostRanksAtOnce(task.output.box, radius) / tile.places(), 1,
                                          std::min<Index>(tiling.count, 65535));
    const Index places = tiles * tile.places();
    const Buffer<Entry> entries(device, 2 * places);
    const Buffer<Place> placeOfRank(device, places), wordOfPlace(device, places),
        guides(device, places / 32 * tile.pitch);
    const int sampleBits = 8 * bytesOf(task.input.type);
    Batch batch{task,
                tile,
                tiling,
                int(std::bit_width(unsigned(tile.places()))),
                std::min(sampleBits, 32),
                {placeOfRank.data(), wordOfPlace.data(), guides.data()}};
    cub::DoubleBuffer<Entry> lists(entries.data(), entries.data() + places);
    const auto sort = [&](void* scratch, size_t& bytes, Index count) {
        const int end = batch.placeBits + batch.keyBits + int(std::bit_width(unsigned(count - 1)));
        check(cub::DeviceRadixSort::SortKeys(scratch, bytes, lists, int(count * tile.places()), batch.placeBits, end,
                                             device.stream()));
    };

    for (; batch.firstTile < tiling.count; batch.firstTile += int(tiles)) {
        if (batch.firstTile > 0) {
            device.wait();
            progress.report(double(batch.firstTile) / double(tiling.count));
        }
        const auto count = unsigned(std::min(tiles, tiling.count - batch.firstTile));
        const dim3 blocks(tile.places() / threads, count);
        size_t bytes = 0;
        sort(nullptr, bytes, count);
        const Buffer<std::byte> scratch(device, Index(bytes));
        for (int round = 0; 32 * round < sampleBits; ++round) {
            listKernel<<<blocks, threads, 0, device.stream()>>>(batch, lists.Current(), round);
            sort(scratch.data(), bytes, count);
        }
        tablesKernel<<<blocks, threads, RankTile::stride * tile.pitch * 4, device.stream()>>>(batch, lists.Current());
        const auto walk = square ? walkKernel<Shape::Square> : walkKernel<Shape::Disc>;
        walk<<<dim3(divideUp(bands.threads, 128), count), 128, 0, device.stream()>>>(batch, bands);
        check(cudaGetLastError());
    }
}

} // namespace reticle
