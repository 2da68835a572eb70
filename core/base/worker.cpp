#include "core/base/worker.h"

#include <unistd.h>

namespace reticle {

Worker::Worker() : thread_([this](const std::stop_token& stop) { loop(stop); }) {}

Worker::~Worker() = default;

std::shared_ptr<Progress> Worker::submit(int lane, Work work) {
    auto progress = std::make_shared<Progress>();
    const std::lock_guard lock(mutex_);
    lanes_[lane] = {std::move(work), progress};
    wake_.notify_one();
    return progress;
}

void Worker::serve(int lane) {
    std::unique_lock lock(mutex_);
    const auto entry = lanes_.extract(lane);
    lock.unlock();
    if (entry) entry.mapped().work(*entry.mapped().progress);
}

void Worker::loop(const std::stop_token& stop) {
    // Work gives way to the window when the cores are few. On Linux this is for one thread, and those that it starts.
    std::ignore = nice(10);
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return !lanes_.empty(); })) {
        const int lane = lanes_.begin()->first;
        lock.unlock();
        serve(lane);
        lock.lock();
    }
}

} // namespace reticle
