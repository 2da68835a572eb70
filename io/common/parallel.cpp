#include "io/common/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace reticle::io {

void inParallel(size_t count, Progress& progress, const std::function<void(size_t)>& work) {
    // A thread that waits here may hold a lock, so it must not take up other loops' work meanwhile.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(size_t(0), count, [&](size_t number) {
            progress.check();
            work(number);
        });
    });
}

} // namespace reticle::io
