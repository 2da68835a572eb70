#include <queue>

#include "filters/watershed/tasks.h"

namespace reticle {

Terrain::Terrain(const Size& size, bool acrossPlanes, bool diagonal)
    : count((size.x + 2) * (size.y + 2) * (size.z + (acrossPlanes ? 2 : 0))),
      width(int(size.x + 2)),
      height(int(size.y + 2)),
      rimZ(acrossPlanes) {
    for (int steps = 1; steps <= (diagonal ? 3 : 1); ++steps)
        for (int dz = -rimZ; dz <= rimZ; ++dz)
            for (int dy = -1; dy <= 1; ++dy)
                for (int dx = -1; dx <= 1; ++dx)
                    if (dx * dx + dy * dy + dz * dz == steps)
                        offsets[neighbours++] = int((Index(dz) * height + dy) * width + dx);
}

void settleInRounds(Device& device, const SettleTask& task, Progress& progress) {
    // Asking whether anything changed waits for the device.
    constexpr int roundsBetweenQuestions = 8;
    const Progress::Stage unknown(progress, 0, 0);
    for (bool changing = true; changing;) {
        const auto changed = Buffer<std::uint32_t>::zeros(device, 2);
        for (int round = 1; round <= roundsBetweenQuestions; ++round)
            device.run(SettleOnceTask{task, changed.data() + round / roundsBetweenQuestions}, progress);
        changing = changed.last(device) != 0;
    }
}

void settleInOrder(const SettleTask& task, Progress& progress) {
    const Terrain& terrain = task.terrain;
    const auto count = int(terrain.count);
    auto check = [&, steps = 0u]() mutable {
        if (++steps % 65536 == 0) progress.check();
    };
    // Where every voxel starts with a key, sweeps do most of the work; a flood's few seeds gain nothing from them.
    for (int index = 0; task.step == 0 && index < count; ++index, check()) task.lower(index);
    for (int index = count; task.step == 0 && index-- > 0; check()) task.lower(index);

    using Entry = std::pair<FloodKey, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const auto offerAround = [&](int index) {
        const FloodKey key = terrain.keys[index] + task.step;
        for (const int offset : std::span(terrain.offsets).first(terrain.neighbours)) {
            const int next = index + offset;
            if (terrain.keys[next] <= key || terrain.levels[next] == Terrain::outside) continue;
            const FloodKey offered = std::max(key, terrain.floorAt(next));
            if (offered < terrain.keys[next]) waiting.emplace(terrain.keys[next] = offered, next);
        }
    };
    for (int index = 0; index < count; ++index, check()) {
        const FloodKey key = terrain.keys[index];
        if (key == Terrain::unreached) continue;
        const auto gains = [&](int offset) {
            return terrain.levels[index + offset] != Terrain::outside &&
                   std::max(key + task.step, terrain.floorAt(index + offset)) < terrain.keys[index + offset];
        };
        if (std::ranges::any_of(std::span(terrain.offsets).first(terrain.neighbours), gains))
            waiting.emplace(key, index);
    }
    for (; !waiting.empty(); check()) {
        const auto [key, index] = waiting.top();
        waiting.pop();
        if (key == terrain.keys[index]) offerAround(index);
    }
}

} // namespace reticle
