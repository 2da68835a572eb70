#include "filters/common/host_device.h"

#include <fmt/format.h>
#include <tbb/info.h>

#include <cstring>
#include <utility>

#include "core/base/limits.h"
#include "filters/common/items.h"

namespace reticle {
namespace {

class HostStopwatch final : public Stopwatch {
public:
    void stop() override { elapsed_ = Progress::Clock::now() - start_; }
    double seconds() override { return elapsed_.count(); }

private:
    Progress::Clock::time_point start_ = Progress::Clock::now();
    std::chrono::duration<double> elapsed_{};
};

} // namespace

HostDevice::HostDevice(std::string id)
    : Device({.id = std::move(id),
              .name = fmt::format("CPU ×{}", tbb::info::default_concurrency()),
              .memory = limits::hostMemory() / 3,
              .cellSide = 512}) {
    addKernel<PrefixSumTask>([](const PrefixSumTask& task, Progress&) {
        std::uint32_t sum = 0;
        for (Index i = 0; i + 1 < task.count; ++i) sum += std::exchange(task.numbers[i], sum);
        task.numbers[task.count - 1] = sum;
    });
}

void HostDevice::clear(const View& view) {
    forEachRow(view.box, [&](Index y, Index z, Index c, Index t) {
        std::memset(view.row<void>(y, z, c, t), 0, view.rowBytes());
    });
}

std::unique_ptr<Stopwatch> HostDevice::startStopwatch() {
    return std::make_unique<HostStopwatch>();
}

} // namespace reticle
