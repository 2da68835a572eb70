#include "core/image/tile.h"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "core/base/block_pool.h"
#include "core/base/error.h"
#include "core/base/units.h"

namespace reticle {
namespace {

[[noreturn]] void refuse(Index bytes) {
    throw OutOfMemory(TR("core", "The computer has no room for %1 more."), formatBytes(bytes));
}

std::shared_ptr<void> heapBlock(Index bytes) {
    constexpr Index cacheLine = 64;
    std::shared_ptr<void> memory(std::aligned_alloc(cacheLine, roundUp(bytes, cacheLine)), std::free);
    if (!memory) refuse(bytes);
    return memory;
}

/// Maps a block directly, since heap fragmentation by such blocks would exceed a small memory budget.
std::shared_ptr<void> mappedBlock(Index bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) refuse(bytes);
    madvise(memory, bytes, MADV_HUGEPAGE);
    return {memory, [bytes](void* mapped) { munmap(mapped, bytes); }};
}

} // namespace

View View::of(void* data, SampleType type, const Box& box, Index rowStride) {
    const Index plane = rowStride * box.y.size(), channel = plane * box.z.size();
    return {static_cast<std::byte*>(data), type, box, rowStride, plane, channel, channel * box.c.size()};
}

double View::at(Index x, Index y, Index z, Index c, Index t) const {
    return visitType(type, [&]<class T>(T) { return double(row<T>(y, z, c, t)[x - box.x.begin]); });
}

View View::crop(const Box& part) const {
    View result = *this;
    const Box& kept = result.box = intersection(box, part);
    if (!kept.empty()) result.data = address(kept.x.begin, kept.y.begin, kept.z.begin, kept.c.begin, kept.t.begin);
    return result;
}

View View::withYAndZSwapped() const {
    View result = *this;
    std::swap(result.box.y, result.box.z);
    std::swap(result.rowStride, result.planeStride);
    return result;
}

View View::repeatedOver(const Box& other) const {
    View result = *this;
    for (const auto& [axis, stride] :
         {std::pair{Axis::Z, &result.planeStride}, {Axis::C, &result.channelStride}, {Axis::T, &result.timeStride}}) {
        if (box[axis].size() != 1 || box[axis] == other[axis]) continue;
        result.box[axis] = other[axis];
        *stride = 0;
    }
    return result;
}

Tile hostTile(const Box& box, SampleType type) {
    // Touching fresh memory costs more than most filters; huge pages make it cheaper, and using them again free.
    constexpr Index hugePage = 2 << 20, leastMapped = 128 << 10;
    static BlockPool large(mappedBlock, Index(256) << 20);
    const Index bytes = std::max<Index>(box.count() * bytesOf(type), 1);
    const std::shared_ptr<void> memory =
        bytes < leastMapped ? heapBlock(bytes) : large.take(bytes < 4 * hugePage ? bytes : roundUp(bytes, hugePage));
    return {View::of(memory.get(), type, box, box.x.size()), memory};
}

void copyOverlap(const View& from, const View& to) {
    const View source = from.crop(to.box), target = to.crop(from.box);
    if (source.box.empty()) return;
    if (bytesOf(from.type) != bytesOf(to.type)) throw std::logic_error("Samples of two widths cannot be copied.");
    forEachRow(source.box, [&](Index y, Index z, Index c, Index t) {
        std::memcpy(target.row<void>(y, z, c, t), source.row<void>(y, z, c, t), source.rowBytes());
    });
}

} // namespace reticle
