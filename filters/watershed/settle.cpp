#include <queue>

#include "core/base/parallel.h"
#include "filters/watershed/tasks.h"

namespace reticle {

Terrain::Terrain(const Box& inner, const Box& box, Neighbourhood neighbourhood)
    : inner(inner),
      box(box),
      padded(box.grown({1, 1, neighbourhood.acrossPlanes})),
      corner{int(padded.x.begin), int(padded.y.begin), int(padded.z.begin)},
      width(int(padded.x.size())),
      height(int(padded.y.size())) {
    const int rimZ = neighbourhood.acrossPlanes;
    for (int steps = 1; steps <= (neighbourhood.diagonal ? 3 : 1); ++steps)
        for (int dz = -rimZ; dz <= rimZ; ++dz)
            for (int dy = -1; dy <= 1; ++dy)
                for (int dx = -1; dx <= 1; ++dx)
                    if (dx * dx + dy * dy + dz * dz == steps)
                        offsets[neighbours++] = int((Index(dz) * height + dy) * width + dx);
}

View Terrain::keysOf(const Box& part) const {
    return View::of(keys, SampleType::Float64, padded, width).crop(part);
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
    const std::span cells(terrain.cells, terrain.cellCount);
    // Two sweeps settle round objects. After a third, only what it has lowered can lower any more.
    std::vector<std::vector<int>> lowered(divideUp(terrain.cellCount, 1 << 16));
    const auto sweep = [&](bool backwards, bool isLast) {
        inParallel(lowered.size(), progress, [&](size_t number) {
            const size_t part = backwards ? lowered.size() - 1 - number : number;
            const size_t begin = cells.size() * part / lowered.size(), end = cells.size() * (part + 1) / lowered.size();
            const SettleTask own = task;
            for (size_t i = begin; i < end; ++i)
                if (const int index = cells[backwards ? begin + end - 1 - i : i]; own.lower(index) && isLast)
                    lowered[part].push_back(index);
        });
    };
    sweep(false, false);
    sweep(true, false);
    sweep(false, true);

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
    for (const std::vector<int>& part : lowered)
        for (const int index : part) offerAround(index);
    for (unsigned steps = 0; !waiting.empty(); ++steps) {
        if (steps % 65536 == 0) progress.check();
        const auto [key, index] = waiting.top();
        waiting.pop();
        if (key == terrain.keys[index]) offerAround(index);
    }
}

} // namespace reticle
