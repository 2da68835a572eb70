#pragma once

#include <list>
#include <mutex>

#include "core/batch/batch_output.h"
#include "core/batch/process.h"

namespace reticle {

class DevicePool;

/// The state of one input of a batch, with its failure and warnings.
struct Outcome {
    enum class State { Waiting, Running, Done, Kept, Failed };

    State state = State::Waiting;
    Message failure;
    bool misused = false; ///< The failure is a UsageError.
    std::vector<Message> warnings;
    std::optional<size_t> rows; ///< Of its first table, if this run has made one.
};

/// The message, with the input's name before it unless it has that already.
Message naming(const std::string& input, const Message& message);

/// Runs a batch that has been listed, either here with run() or by handing its orders() to other processes.
class BatchRun {
public:
    /// Called on each change of an outcome, from any thread but never concurrently.
    using Listener = std::function<void(size_t input, const Outcome&)>;

    /// Finds what is left to do, and removes what killed runs have left. Throws if the batch cannot begin. `device` is
    /// used to compute the display range that several exported pictures share.
    BatchRun(const Toolkit& toolkit, const Batch& batch, Progress& progress, Listener listener = {},
             const std::string& device = "cpu", Index memory = 0);

    /// What remains to be made of each input, by its index.
    const std::map<size_t, std::vector<Order>>& orders() const { return orders_; }
    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    size_t count(Outcome::State state) const { return std::ranges::count(outcomes_, state, &Outcome::state); }

    /// Distributes the inputs over the devices (or each input's tiles, if there are fewer inputs than devices), then
    /// concludes. Small inputs go several at a time on each device.
    /// A failed input stops no other; a failed device stops the run, which a further call resumes.
    void run(const std::string& device, Index memory, Progress& progress, const Inspect& inspect = {});

    void note(size_t input, Outcome outcome);
    /// Gathers the tables from the inputs that have not failed.
    void conclude(Progress& progress);

private:
    void plan(size_t input);
    /// Of the input's file, or 0 for a folder.
    Index bytesOf(size_t input) const;
    std::vector<double> weightsOf(std::span<const size_t> inputs) const;
    std::vector<size_t> waiting() const;
    void runSideBySide(DevicePool& pool, std::span<const size_t> inputs, Index lanes, Progress& progress);
    /// With `hasShare`, the engines have only a share of the budget, and an input that needs more is left waiting.
    void carryOut(size_t input, const EnginePool& engines, Progress& progress, const Inspect& inspect, bool hasShare);

    const Toolkit& toolkit_;
    Listener listener_;
    std::list<BatchOutput> outputs_;
    std::map<size_t, std::vector<Order>> orders_;
    std::vector<Outcome> outcomes_;
    std::mutex mutex_;
};

} // namespace reticle
