#pragma once

#include <deque>
#include <limits>

#include "core/engine/cache.h"
#include "core/graph/plan.h"

namespace reticle {

struct Schedule;

/// The time spent on one step.
struct Timing {
    double kernelSeconds = 0; ///< For a source, the reading.
    double transferSeconds = 0;
    Index samples = 0; ///< The number of samples computed in that time.
};

/// Computes any box of a step's output, tile by tile, on one device and within a memory budget.
class Engine {
public:
    /// An engine that makes one result once caches only what that reads twice, and nothing for a later edit.
    enum class Use { Editing, Once };

    Engine(Device& device, Index budget, Use use = Use::Editing) : device_(device), budget_(budget), use_(use) {}

    Device& device() { return device_; }
    Index budget() const { return budget_; }
    Cache& cache() { return cache_; }

    /// Calls `visit` with disjoint tiles that cover the box, as large as fit and cut at multiples of `grain`.
    void stream(const StepOutput& stepOutput, const Box& box, Progress& progress, const Visit& visit,
                const Size& grain = {}, Keep keep = Keep::Yes);

    /// Computes the box as a single tile on the device.
    Tile pull(const StepOutput& stepOutput, const Box& box, Progress& progress, Keep keep = Keep::Yes);

    /// Copies a tile of the step's output to host memory, unless it is there already.
    Tile download(const StepOutput& stepOutput, const Tile& tile);

    /// Calls `question` with the context that the step's operation would compute in.
    void ask(const StepOutput& stepOutput, Progress& progress, const std::function<void(Context&)>& question);
    /// One time point's table, for a step that makesTable(); a summary is the same for all.
    std::shared_ptr<const Table> table(const StepOutput& stepOutput, Index time, Progress& progress);
    /// The values computed for those parameters of the step's node that are Auto.
    Values automaticValues(const StepOutput& stepOutput, Index channel, Index time, Progress& progress);
    /// The first warning of the step, or of one upstream, under this memory budget.
    std::optional<Message> warning(const StepOutput& stepOutput) const;

    /// Throws OverBudget if the step, or one before it, needs more at once than the budget.
    void requireRoom(const StepOutput& stepOutput) const;
    /// Calls `work`, but abandons it and returns false before any extra pass over more than `samples` samples, such as
    /// a scan for statistics.
    bool tryWithoutFullPass(Index samples, const std::function<void()>& work);

    /// Lets the step with this key add its samples to the accumulator, until another is set.
    void setAccumulator(const Key& key, std::shared_ptr<Accumulator> accumulator) {
        accumulator_ = {key, std::move(accumulator)};
    }

    /// Returns and resets the timings, by step key. Waits for the device.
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
    bool keeps(const Plan& plan, size_t index, bool isWanted, Keep keep) const;
    std::optional<Tile> tryUnit(const StepOutput& stepOutput, const Box& box, Progress& progress, Keep keep,
                                Index limit);
    Tile carryOut(const Plan& plan, Schedule& schedule, Progress& progress, Keep keep);
    Tile compute(const StepOutput& stepOutput, const Box& box, const std::vector<Tile>& results, Progress& progress);
    void timed(const Key& key, double Timing::* account, const std::function<void()>& work);
    void settleLaps(size_t leave);

    Device& device_;
    Index budget_;
    Use use_;
    Index inUse_ = 0; ///< Bytes held by the tiles in progress; a scan runs inside another tile.
    Index longestPass_ = std::numeric_limits<Index>::max();
    Cache cache_;
    std::pair<Key, std::shared_ptr<Accumulator>> accumulator_;
    std::deque<Lap> laps_;
    std::map<Key, Timing> timings_;
};

} // namespace reticle
