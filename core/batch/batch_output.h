#pragma once

#include "core/batch/batch.h"
#include "core/batch/batch_summary.h"
#include "core/batch/gathered_table.h"
#include "core/batch/provenance.h"
#include "core/os/staged_path.h"

namespace reticle {

/// One output of a batch: what is left to do for it, and the gathering of its table.
class BatchOutput {
public:
    /// Removes what killed runs have left. Throws if the output cannot be begun.
    BatchOutput(const Toolkit& toolkit, Batch batch, Progress& progress);

    const RunSettings& settings() const { return batch_.settings; }
    /// By input index. An input that is in neither of the two is finished already.
    const std::map<size_t, BatchItem>& items() const { return items_; }
    const std::map<size_t, Message>& refusals() const { return refusals_; }

    /// The message with the table's name in place of that of an input's hidden part.
    Message withoutPart(const Message& message, size_t input) const;
    /// Gathers the table, if there is one, from these inputs.
    void conclude(std::span<const size_t> finished, Progress& progress);

private:
    void planFiles(Progress& progress);
    void planTable(Progress& progress);
    bool isTableCurrent(const std::filesystem::path& path, Progress& progress) const;
    void requireAllInputsOf(const std::filesystem::path& path) const;

    const Toolkit& toolkit_;
    Batch batch_;
    /// The output folders. If each input made them, a failed input would remove them under the others.
    std::optional<StagedPath> folder_, partsFolder_;
    std::optional<GatheredTable> table_;
    std::optional<BatchSummary> summary_;
    std::vector<std::filesystem::path> parts_; ///< Each input's partial table, until they are gathered.
    Provenance tableProvenance_;
    bool replacesTable_ = false;
    std::map<size_t, BatchItem> items_;
    std::map<size_t, Message> refusals_;
};

} // namespace reticle
