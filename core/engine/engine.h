#pragma once

#include <deque>
#include <limits>

#include "core/engine/cache.h"
#include "core/graph/plan.h"

namespace reticle {

struct Schedule;

/// Where a step's time went.
struct Timing {
    double kernelSeconds = 0; ///< For a source, the reading.
    double transferSeconds = 0;
    Index samples = 0; ///< How many it computed in that time.
};

/// Whether results stay in the cache. Those of a single pass over a file would only fill it.
enum class Keep { Yes, No };

/// Answers one question, on one device and within a memory budget: this step's output, in this box.
class Engine {
public:
    Engine(Device& device, Index budget) : device_(device), budget_(budget) {}

    Device& device() { return device_; }
    Index budget() const { return budget_; }
    Cache& cache() { return cache_; }

    /// Shows `visit` the box in disjoint units that are as large as fits, and cut at multiples of `grain`.
    void stream(const StepOutput& stepOutput, const Box& box, Progress& progress, const Visit& visit,
                const Size& grain = {}, Keep keep = Keep::Yes);

    /// The box in one piece, on the device.
    Tile pull(const StepOutput& stepOutput, const Box& box, Progress& progress, Keep keep = Keep::Yes);

    /// A tile of the port's in host memory.
    Tile download(const StepOutput& stepOutput, const Tile& tile);

    /// Calls `question` with the context that the step's operation would compute in.
    void ask(const StepOutput& stepOutput, Progress& progress, const std::function<void(Context&)>& question);
    /// What the parameters of the step's node come to.
    Values automaticValues(const StepOutput& stepOutput, Index channel, Index time, Progress& progress);
    /// How the step, or one before it, falls short within the budget.
    std::optional<Message> warning(const StepOutput& stepOutput) const;

    /// Throws OverBudget if the step, or one before it, needs more at once than the budget.
    void requireRoom(const StepOutput& stepOutput) const;
    /// Calls `work`, and says whether it got through without any pass over more than `samples` beside what it asked
    /// for. Where such a pass is due, the work is given up before it.
    bool tryWithoutFullPass(Index samples, const std::function<void()>& work);

    /// The step with this key goes on from the exposure, until another is lent.
    void setAccumulator(const Key& key, std::shared_ptr<Accumulator> accumulator) {
        accumulator_ = {key, std::move(accumulator)};
    }

    /// By step key, since the last call. Waits for the device.
    std::map<Key, Timing> takeTimings();

private:
    class StepContext;
    struct Lap {
        Key key;
        double Timing::* account;
        std::unique_ptr<Stopwatch> stopwatch;
    };

    Index preparedLimit() const { return budget_ / 2; }
    [[noreturn]] void refuse(const Step& step, Index bytes) const;
    void allowPass(const Box& box) const;
    void makeRoom(Index bytes);
    std::optional<Tile> tryUnit(const StepOutput& stepOutput, const Box& box, Progress& progress, Keep keep,
                                Index limit);
    Tile carryOut(const Plan& plan, Schedule& schedule, Progress& progress, Keep keep);
    Tile compute(const StepOutput& stepOutput, const Box& box, const std::vector<Tile>& results, Progress& progress);
    void timed(const Key& key, double Timing::* account, const std::function<void()>& work);
    void settleLaps(size_t leave);

    Device& device_;
    Index budget_;
    Index inUse_ = 0; ///< By the units in progress; a scan runs inside another unit.
    Index longestPass_ = std::numeric_limits<Index>::max();
    Cache cache_;
    std::pair<Key, std::shared_ptr<Accumulator>> accumulator_;
    std::deque<Lap> laps_;
    std::map<Key, Timing> timings_;
};

} // namespace reticle
