#include "core/engine/engine_pool.h"

#include <mutex>
#include <numeric>
#include <regex>
#include <thread>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {

EnginePool::EnginePool(std::deque<Engine>& members) {
    for (Engine& engine : members) engines_.push_back(&engine);
}

void EnginePool::share(std::span<const double> weights, Progress& progress, const Work& work) const {
    const double total = std::reduce(weights.begin(), weights.end());
    Progress together(progress, 1);
    std::atomic<size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto serve = [&](size_t member) {
        try {
            engines_[member]->device().attach();
            for (size_t item = next++; item < weights.size(); item = next++) {
                together.check();
                Progress part(together, weights[item] / total);
                work(member, item, part);
            }
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            together.cancel();
        }
    };
    {
        std::vector<std::jthread> others;
        for (size_t member = 1; member < std::min(size(), weights.size()); ++member) others.emplace_back(serve, member);
        serve(0);
    }
    if (failure) std::rethrow_exception(failure);
}

std::vector<std::string> deviceIds(const std::string& choice) {
    if (!std::regex_match(choice, std::regex("auto|cpu|cuda(:[0-9]{1,3}(, ?[0-9]{1,3}){0,63})?")))
        throw UsageError(
            TR("core", "The device cannot be “%1”. It takes auto, cpu, cuda, or GPUs by number: cuda:0 or cuda:0,1."),
            choice);
    const std::string prefix = "cuda:";
    if (!choice.starts_with(prefix)) return {choice};
    std::vector<std::string> ids;
    for (const std::string_view number : split(std::string_view(choice).substr(prefix.size()), ','))
        ids.push_back(prefix + std::to_string(*parseInteger(number)));
    return ids;
}

DevicePool::DevicePool(const Devices& devices, const std::string& choice, Index memory) {
    const std::vector<std::string> ids = deviceIds(choice);
    Index suitable = std::numeric_limits<Index>::max();
    for (const std::string& id : ids) {
        devices_.push_back(devices.open(id));
        suitable = std::min(suitable, devices_.back()->traits().memory / std::ranges::count(ids, id));
    }
    for (const auto& device : devices_) engines_.emplace_back(*device, memory > 0 ? memory : suitable);
    devices_.front()->attach();
}

void DevicePool::multiply(const Devices& devices, Index lanes) {
    const Index budget = engines_.front().budget() / lanes;
    const size_t count = devices_.size();
    engines_.clear();
    while (devices_.size() < count * lanes)
        devices_.push_back(devices.open(devices_[devices_.size() % count]->traits().id));
    for (const auto& device : devices_) engines_.emplace_back(*device, budget);
    devices_.front()->attach();
}

} // namespace reticle
