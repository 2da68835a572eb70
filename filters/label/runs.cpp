#include "filters/label/runs.h"

namespace reticle {

void numberRuns(Device& device, const NumberRunsTask& task, Progress& progress) {
    const Forest forest{task.objects.data(), task.objects.size()};
    const Buffer<Word> numbers(device, forest.size + 1);
    device.run(PlantForestTask{forest}, progress);
    device.run(JoinRunsTask{task.mask, task.neighbourhood, forest}, progress);
    device.run(MarkRootsTask{forest, numbers.data()}, progress);
    device.run(PrefixSumTask{numbers.data(), numbers.size()}, progress);
    device.run(LookUpTask{forest.parents, forest.size, numbers.data()}, progress);
    *task.count = numbers.last(device);
}

void numberRunsPlainly(const NumberRunsTask& task, Progress& progress) {
    using Pixel = std::array<int, 3>;
    const BitMask& mask = task.mask;
    const Size size = mask.box.size();
    const int reachZ = task.neighbourhood.acrossPlanes;
    std::vector<bool> seen(size.count());
    std::vector<Pixel> waiting;
    const auto reach = [&](int x, int y, int z) {
        if (!mask.box.x.contains(x) || !mask.hasRow(y, z) || !mask.row(y, z).has(x)) return;
        const Index index = ((z - mask.box.z.begin) * size.y + y - mask.box.y.begin) * size.x + x;
        if (!seen[index]) waiting.push_back({x, y, z});
        seen[index] = true;
    };
    const auto fill = [&](Word number) {
        while (!waiting.empty()) {
            const auto [x, y, z] = waiting.back();
            waiting.pop_back();
            task.objects.data()[mask.row(y, z).runAt(x)] = number;
            for (int dz = -reachZ; dz <= reachZ; ++dz)
                for (int dy = -1; dy <= 1; ++dy)
                    for (int dx = -1; dx <= 1; ++dx)
                        if (task.neighbourhood.diagonal || dx * dx + dy * dy + dz * dz == 1)
                            reach(x + dx, y + dy, z + dz);
        }
    };
    *task.count = 0;
    forEachRow(mask.box, [&](Index y, Index z, Index, Index) {
        progress.check();
        for (int x = 0; x < size.x; ++x) {
            reach(x, int(y), int(z));
            if (!waiting.empty()) fill((*task.count)++);
        }
    });
}

} // namespace reticle
