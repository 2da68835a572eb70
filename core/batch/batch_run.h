#pragma once

#include <mutex>

#include "core/batch/batch.h"
#include "core/batch/batch_summary.h"
#include "core/batch/gathered_table.h"
#include "core/batch/process.h"
#include "core/batch/provenance.h"
#include "core/os/staged_path.h"

namespace reticle {

/// The state of one input of a batch, with its failure and warnings.
struct Outcome {
    enum class State { Waiting, Running, Done, Kept, Failed };

    State state = State::Waiting;
    Message failure;
    bool misused = false; ///< The failure is a UsageError.
    std::vector<Message> warnings;
};

/// The message, with the input's name before it unless it has that already.
Message naming(const std::string& input, const Message& message);

/// Runs a batch, either here with run() or by handing its items() to other processes.
class BatchRun {
public:
    /// Called on each change of an outcome, from any thread but never concurrently.
    using Listener = std::function<void(size_t input, const Outcome&)>;

    /// Finds what is left to do, and removes what killed runs have left. Throws if the batch cannot begin. `device` is
    /// used to compute the display range that several exported pictures share.
    BatchRun(const Toolkit& toolkit, Batch batch, Progress& progress, Listener listener = {},
             const std::string& device = "cpu", Index memory = 0);

    /// What is done to each input.
    const RunSettings& settings() const { return batch_.settings; }

    /// The items that remain to be processed, by input index.
    const std::map<size_t, BatchItem>& items() const { return items_; }
    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    size_t count(Outcome::State state) const { return std::ranges::count(outcomes_, state, &Outcome::state); }

    /// Distributes the inputs over the devices (or each input's tiles, if there are fewer inputs than devices), then
    /// concludes. A failed input stops no other; a failed device stops the run, which a further call resumes.
    void run(const std::string& device, Index memory, Progress& progress, const Inspect& inspect = {});

    void note(size_t input, Outcome outcome);
    /// Gathers the table, if there is one, from the inputs that have not failed.
    void conclude(Progress& progress);

private:
    void planFiles(Progress& progress);
    void planTable(Progress& progress);
    bool isTableCurrent(const std::filesystem::path& path, Progress& progress) const;
    void requireAllInputsOf(const std::filesystem::path& path) const;
    std::vector<std::filesystem::path> outputs() const;
    std::vector<double> weights() const;
    void carryOut(size_t input, const EnginePool& engines, Progress& progress, const Inspect& inspect);

    const Toolkit& toolkit_;
    Batch batch_;
    Listener listener_;
    /// The output folders. If each input made them, a failed input would remove them under the others.
    std::optional<StagedPath> folder_, partsFolder_;
    std::optional<GatheredTable> table_;
    std::optional<BatchSummary> summary_;
    std::vector<std::filesystem::path> parts_; ///< Each input's partial table, until they are gathered.
    Provenance tableProvenance_;
    bool replacesTable_ = false;
    std::map<size_t, BatchItem> items_;
    std::vector<Outcome> outcomes_;
    std::mutex mutex_;
};

} // namespace reticle
