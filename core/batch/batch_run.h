#pragma once

#include <mutex>

#include "core/batch/batch.h"
#include "core/batch/gathered_table.h"
#include "core/batch/process.h"
#include "core/batch/provenance.h"
#include "core/os/staged_path.h"

namespace reticle {

/// What has become of an input.
struct Outcome {
    enum class State { Waiting, Running, Done, Kept, Failed };

    State state = State::Waiting;
    Message failure;
    bool misused = false; ///< The failure is a UsageError.
    std::vector<Message> warnings;
};

/// The message, with the input's name before it unless it has that already.
Message naming(const std::string& input, const Message& message);

/// Carries out a batch: here, with run(), or wherever its orders are taken.
class BatchRun {
public:
    /// Hears of each change, from any thread but one at a time.
    using Listener = std::function<void(size_t input, const Outcome&)>;

    /// Finds what is left to do, and removes what killed runs have left. Throws if the batch cannot begin.
    /// The one contrast of several pictures is found on the device.
    BatchRun(const Toolkit& toolkit, Batch batch, Progress& progress, Listener listener = {},
             const std::string& device = "cpu", Index memory = 0);

    /// What is done to each input.
    const RunSettings& settings() const { return batch_.settings; }

    /// Those that are left, by the number of their input.
    const std::map<size_t, BatchItem>& items() const { return items_; }
    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    size_t count(Outcome::State state) const { return std::ranges::count(outcomes_, state, &Outcome::state); }

    /// Shares out the inputs or, if they are fewer than the devices, the boxes of each; and concludes. An input that
    /// fails stops no other, but a device that fails does; a further call goes on from there.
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
    /// They are made here, since an input that made them and failed would remove them under the others.
    std::optional<StagedPath> folder_, partsFolder_;
    std::optional<GatheredTable> table_;
    std::vector<std::filesystem::path> parts_; ///< For each input, while the table is due.
    Provenance tableProvenance_;
    bool replacesTable_ = false;
    std::map<size_t, BatchItem> items_;
    std::vector<Outcome> outcomes_;
    std::mutex mutex_;
};

} // namespace reticle
