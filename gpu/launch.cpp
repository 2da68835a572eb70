#include "gpu/launch.h"

namespace reticle {

void inBands(CudaDevice& device, Progress& progress, const Box& box, const Coverage& coverage,
             const std::function<void(dim3, int3)>& launch) {
    if (box.empty()) return;
    // What one multiprocessor does in about 25 ms.
    constexpr double instructionsPerLaunch = 4e9;
    constexpr Index longestGrid = 65535;
    const double blockCost = coverage.cost * coverage.width * coverage.height;
    const Index most = device.multiprocessors() * std::max<Index>(Index(instructionsPerLaunch / blockCost), 1);

    const Index left = roundDown(box.x.begin, 4), top = roundDown(box.y.begin, 8);
    const Box all = Box::whole(
        {divideUp(box.x.end - left, coverage.width), divideUp(box.y.end - top, coverage.height), box.z.size()});
    Size band{std::min(all.x.end, most)};
    band.y = std::min({all.y.end, most / band.x, longestGrid});
    band.z = std::min({all.z.end, most / (band.x * band.y), longestGrid});

    Index done = 0;
    for (const Box& cell : cellsOver(all, band)) {
        if (done > 0) {
            device.wait();
            progress.report(double(done) / double(all.count()));
        }
        const Size blocks = intersection(cell, all).size();
        launch(dim3(blocks.x, blocks.y, blocks.z),
               {int(left + cell.x.begin * coverage.width), int(top + cell.y.begin * coverage.height),
                int(box.z.begin + cell.z.begin)});
        check(cudaGetLastError());
        done += blocks.count();
    }
}

} // namespace reticle
