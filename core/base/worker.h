#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "core/base/progress.h"

namespace reticle {

/// A background thread with priority lanes, the lowest first. New work replaces the work waiting in its lane.
class Worker {
public:
    /// It must not throw.
    using Work = std::function<void(Progress&)>;

    Worker();
    /// Finishes the work that runs and the work that waits; cancel what should not be finished.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    std::shared_ptr<Progress> submit(int lane, Work work);

    /// For long work to call at its pauses: runs what waits in the lane, if anything does.
    void serve(int lane);

private:
    struct Waiting {
        Work work;
        std::shared_ptr<Progress> progress;
    };

    void loop(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::map<int, Waiting> lanes_;
    std::jthread thread_;
};

} // namespace reticle
