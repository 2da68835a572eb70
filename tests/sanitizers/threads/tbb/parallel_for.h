#pragma once

#include <atomic>
#include <future>

/// ThreadSanitizer cannot see how oneTBB's library orders its threads, so its loops run on plain ones here.
namespace tbb {

template <class Number, class Body>
void parallel_for(Number first, Number end, const Body& body) {
    std::atomic<Number> next = first;
    // An order between the items would hide their races.
    const auto take = [&] { return next.fetch_add(1, std::memory_order_relaxed); };
    const auto work = [&] {
        for (Number item = take(); item < end; item = take()) body(item);
    };
    std::future<void> other = std::async(end - first > 1 ? std::launch::async : std::launch::deferred, work);
    work();
    other.get();
}

} // namespace tbb
