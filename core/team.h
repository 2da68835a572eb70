#pragma once

#include "core/engine.h"

namespace reticle {

/// Engines that work side by side, each on a thread of its own. It does not own them.
class Team {
public:
    Team(Engine& alone) : engines_{&alone} {}
    explicit Team(std::deque<Engine>& engines);

    size_t size() const { return engines_.size(); }
    Engine& operator[](size_t member) const { return *engines_[member]; }
    /// It works on the caller's thread, and does what cannot be shared out.
    Engine& leader() const { return *engines_.front(); }

    using Work = std::function<void(size_t member, size_t item, Job&)>;
    /// Hands the items, in order, to whichever member is free; their weights are their parts of the job.
    /// The first failure stops the others, and is thrown on.
    void share(std::span<const double> weights, Job& job, const Work& work) const;

private:
    std::vector<Engine*> engines_;
};

/// The devices that a choice such as `cuda:0,1` names: `cuda:0` and `cuda:1`. Throws UsageError if it is malformed.
std::vector<std::string> deviceIds(const std::string& choice);

/// Opened devices, with an engine each.
class Crew {
public:
    /// With no memory given, the budget is the least that suits any of them, so that all come to the same results.
    Crew(const Devices& devices, const std::string& choice, Index memory = 0);

    Team team() { return Team(engines_); }

private:
    std::vector<std::unique_ptr<Device>> devices_;
    std::deque<Engine> engines_;
};

} // namespace reticle
