#pragma once

#include "filters/common/cpu.h"
#include "filters/common/items.h"

namespace reticle {

/// It takes a copy, which no store of the task's can change, so that its members stay in registers.
template <class Task>
[[gnu::flatten]] RETICLE_VECTORISED void runItemsIn(const Task& shared, const Box& block) {
    const Task task = shared;
    const int left = int(block.x.begin), right = int(block.x.end), z = int(block.z.begin);
    for (auto y = int(block.y.begin); y < block.y.end; ++y)
        for (int x = left; x < right; ++x) task(x, y, z);
}

template <class Task>
void runItems(const Task& task, Progress& progress) {
    constexpr double instructionsPerBlock = 3e5;
    const Box domain = task.domain();
    if (domain.empty()) return;
    const Index items = std::max(Index(instructionsPerBlock / task.cost()), Index(1));
    const Index width = std::min(items, domain.x.size());
    forEachBlock(domain, width, items / width, progress, [&](const Box& block) { runItemsIn(task, block); });
}

template <class... Tasks>
void addItemKernels(Device& device, ItemTasks<Tasks...>) {
    (device.addKernel<Tasks>(runItems<Tasks>), ...);
}

} // namespace reticle
