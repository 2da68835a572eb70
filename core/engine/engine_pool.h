#pragma once

#include "core/engine/engine.h"

namespace reticle {

/// Engines that work side by side, each on a thread of its own. It does not own them.
class EnginePool {
public:
    EnginePool(Engine& alone) : engines_{&alone} {}
    explicit EnginePool(std::deque<Engine>& members);

    size_t size() const { return engines_.size(); }
    Engine& operator[](size_t member) const { return *engines_[member]; }
    /// The first engine. It runs on the caller's thread, and does the work that cannot be distributed.
    Engine& leader() const { return *engines_.front(); }

    using Work = std::function<void(size_t member, size_t item, Progress&)>;
    /// Hands the items, in order, to whichever engine is free; the weights are their shares of the progress. The first
    /// failure stops the others, and is rethrown.
    void share(std::span<const double> weights, Progress& progress, const Work& work) const;

private:
    std::vector<Engine*> engines_;
};

/// The devices that a choice such as `cuda:0,1` names: `cuda:0` and `cuda:1`. Throws UsageError if it is malformed.
std::vector<std::string> deviceIds(const std::string& choice);

/// Opened devices, with an engine each.
class DevicePool {
public:
    /// With no memory given, the budget is the least that suits any of them, so that all come to the same results.
    DevicePool(const Devices& devices, const std::string& choice, Index memory = 0);

    /// Opens each device again, until it has so many engines. They share its budget.
    void multiply(const Devices& devices, Index lanes);

    EnginePool engines() { return EnginePool(engines_); }

private:
    std::vector<std::unique_ptr<Device>> devices_;
    std::deque<Engine> engines_;
};

} // namespace reticle
