#pragma once

#include <atomic>
#include <bit>

#include "filters/common/grid.h"

namespace reticle {

/// Tasks that are written once for all devices. Each has
///  - `Box domain()`: its items, along x, y and z;
///  - `double cost()`: roughly, the instructions for one;
///  - `operator()(x, y, z)`, which does one. Items run in any order, and many at once.
template <class... Tasks>
struct ItemTasks {};

/// The domain of a task over a list.
constexpr Box listOf(Index count) {
    return {{0, count}, {0, 1}};
}

/// Of a view's first channel and time point.
RETICLE_SHARED double sampleAt(const View& view, int x, int y, int z, int channel = 0) {
    return visitType(view.type, [&]<class T>(T) { return double(Grid<const T>(view).at(x, y, z, channel)); });
}

/// What counts as set in a mask: anything but 0 and NaN.
template <class T>
RETICLE_SHARED bool isSet(T value) {
    if constexpr (std::is_unsigned_v<T>)
        return value != 0;
    else
        return value > 0 || value < 0;
}

RETICLE_SHARED int countBits(std::uint32_t bits) {
#ifdef __CUDA_ARCH__
    return __popc(bits);
#else
    return std::popcount(bits);
#endif
}

/// These two are for a word that is not 0.
RETICLE_SHARED int lowestBit(std::uint32_t bits) {
#ifdef __CUDA_ARCH__
    return __ffs(int(bits)) - 1;
#else
    return std::countr_zero(bits);
#endif
}

RETICLE_SHARED int highestBit(std::uint32_t bits) {
#ifdef __CUDA_ARCH__
    return 31 - __clz(int(bits));
#else
    return 31 - std::countl_zero(bits);
#endif
}

/// Access to what other items may change meanwhile.
namespace shared {

template <class T>
RETICLE_SHARED T load(T& place) {
#ifdef __CUDA_ARCH__
    return static_cast<volatile T&>(place);
#else
    return std::atomic_ref(place).load(std::memory_order_relaxed);
#endif
}

template <class T>
RETICLE_SHARED void store(T& place, std::type_identity_t<T> value) {
#ifdef __CUDA_ARCH__
    static_cast<volatile T&>(place) = value;
#else
    std::atomic_ref(place).store(value, std::memory_order_relaxed);
#endif
}

/// Like lower(), it returns the value before.
RETICLE_SHARED std::uint32_t increment(std::uint32_t& place) {
#ifdef __CUDA_ARCH__
    return atomicAdd(&place, 1);
#else
    return std::atomic_ref(place).fetch_add(1, std::memory_order_relaxed);
#endif
}

RETICLE_SHARED std::uint32_t lower(std::uint32_t& place, std::uint32_t value) {
#ifdef __CUDA_ARCH__
    return atomicMin(&place, value);
#else
    std::uint32_t before = load(place);
    while (value < before && !std::atomic_ref(place).compare_exchange_weak(before, value, std::memory_order_relaxed))
        continue;
    return before;
#endif
}

} // namespace shared

/// Replaces each number of a list in device memory with the sum of those before it. The last takes the total,
/// and need not have been set.
struct PrefixSumTask {
    std::uint32_t* numbers;
    Index count;
};

/// Of a list whose labels ascend, the last entry whose label is not greater; or the first.
template <class Entry>
RETICLE_SHARED const Entry& entryFor(std::uint32_t label, const Entry* entries, int count) {
    int first = 0;
    for (int left = label == 0 ? 0 : count; left > 1; left -= left / 2)
        first += entries[first + left / 2].label <= label ? left / 2 : 0;
    return entries[first];
}

} // namespace reticle
