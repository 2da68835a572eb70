#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace reticle {

int coreCount() {
    return tbb::this_task_arena::max_concurrency();
}

void inParallel(size_t count, Progress& progress, const std::function<void(size_t)>& work) {
    if (count == 1) {
        progress.check();
        work(0);
        return;
    }
    // A thread that waits here may hold a lock, so it must not take up other loops' work meanwhile.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(size_t(0), count, [&](size_t number) {
            progress.check();
            work(number);
        });
    });
}

void withCores(int cores, const std::function<void()>& work) {
    tbb::task_arena(cores).execute(work);
}

} // namespace reticle
