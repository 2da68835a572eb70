#include "core/batch/batch_output.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/batch/former_result.h"
#include "core/export/table_export.h"

namespace reticle {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void refuseExisting(const fs::path& path) {
    throw OutputError(
        TR("core", "%1 exists already. Skip what is finished with --resume, or replace it with --overwrite."), path);
}

} // namespace

BatchOutput::BatchOutput(const Toolkit& toolkit, Batch batch, Progress& progress)
    : toolkit_(toolkit), batch_(std::move(batch)) {
    if (batch_.inputs.size() > 1) {
        const fs::path common = fs::path(batch_.output.substr(0, batch_.output.find('{'))).parent_path();
        folder_.emplace(batch_.settings.folder / common / fs::path(batch_.output).filename()).makeFolders();
    }
    if (batch_.gathers())
        planTable(progress);
    else
        planFiles(progress);
}

void BatchOutput::planFiles(Progress& progress) {
    std::vector<fs::path> paths;
    for (const std::string& input : batch_.inputs) paths.push_back(batch_.outputOf(input));
    const std::vector<bool> interrupted = StagedPath::removeAbandoned(paths);
    for (size_t index = 0; index < paths.size(); ++index) {
        progress.check();
        const std::string& input = batch_.inputs[index];
        if (const ListedImage* image = batch_.settings.imageOf(input); image && image->failure) {
            refusals_[index] = *image->failure;
            continue;
        }
        if (namesPlanes(baseName(input)) && batch_.output.find("{name}") != std::string::npos) {
            refusals_[index] = {TR("core", "The name of %1 would make numbered files. Rename it."), input};
            continue;
        }
        // Numbered files take their places one by one, so a kill may have left some.
        const bool partial = batch_.resume && interrupted[index] && namesPlanes(paths[index]);
        const auto former = partial ? std::nullopt : formerResultAt(paths[index]);
        bool replaces = batch_.overwrite || partial;
        if (former && batch_.resume) {
            const auto [state, remark] = judge(*former, {input, paths[index]}, batch_.settings, toolkit_, progress);
            if (state == Freshness::Current || (state == Freshness::Unknown && !replaces)) continue;
            if (state == Freshness::Foreign && !replaces) {
                refusals_[index] = *remark;
                continue;
            }
            replaces = true;
        }
        if (former && !replaces) refuseExisting(*former);
        items_[index] = {input, paths[index], replaces};
    }
}

void BatchOutput::planTable(Progress& progress) {
    const fs::path path = batch_.outputOf({});
    const GatheredTable& table = table_.emplace(path);
    StagedPath::removeAbandoned({&path, 1});
    const bool exists = formerResultAt(path).has_value(), unfinished = table.isUnfinished();
    if (unfinished && !batch_.resume && !batch_.overwrite)
        throw OutputError(TR("core", "%1 has been begun. Finish it with --resume, or begin anew with --overwrite."),
                          path);
    if (exists && !batch_.resume && !batch_.overwrite) refuseExisting(path);

    std::vector<fs::path> parts;
    tableProvenance_.recipe = recipeKeyOf(batch_.settings, toolkit_.catalog);
    // Each image's rows do not depend on the summary, so a run that is resumed with another one keeps them.
    summary_ = BatchSummary::splitFrom(batch_.settings.graph, toolkit_.catalog);
    std::vector<Provenance> provenances(batch_.inputs.size());
    inParallel(provenances.size(), progress, [&](size_t index) {
        provenances[index] = Provenance::of(batch_.settings, toolkit_, {batch_.inputs[index], path}, progress);
    });
    for (size_t index = 0; const std::string& input : batch_.inputs) {
        const Provenance& provenance = provenances[index++];
        parts.push_back(table.partFor(provenance.recipe.with(provenance.inputs).with(input),
                                      summary_ ? storedTableEnding : ".csv"));
        tableProvenance_.inputs = tableProvenance_.inputs.with(provenance.inputs);
    }
    if (exists && !batch_.overwrite && !unfinished && isTableCurrent(path, progress)) return;
    if (exists && !batch_.overwrite && !summary_) requireAllInputsOf(path);
    if (!batch_.resume) table.removeParts();
    replacesTable_ = exists;
    parts_ = std::move(parts);
    for (size_t index = 0; index < parts_.size(); ++index)
        if (const ListedImage* image = batch_.settings.imageOf(batch_.inputs[index]); image && image->failure)
            refusals_[index] = *image->failure;
        else if (!formerResultAt(parts_[index]))
            items_[index] = {batch_.inputs[index], parts_[index], true};
    partsFolder_.emplace(parts_.front()).makeFolders();
}

bool BatchOutput::isTableCurrent(const fs::path& path, Progress& progress) const {
    if (const auto provenance = Provenance::on(path)) {
        if (provenance->recipe != tableProvenance_.recipe)
            throw OutputError(TR("core", "%1 is no result of this graph. To replace it, add --overwrite."), path);
        return provenance->inputs == tableProvenance_.inputs;
    }
    const std::set<std::string> present = table_->inputs();
    for (const std::string& input : batch_.inputs)
        if (!present.contains(csvText(batch_.settings.attributesOf(input).front().second)) ||
            isOlderThan(path, filesRead(batch_.settings, toolkit_, input, progress)))
            throw OutputError(
                TR("core",
                   "%1 has no current rows of %2, and nothing says what made it. To replace it, add --overwrite."),
                path, input);
    return true;
}

void BatchOutput::requireAllInputsOf(const fs::path& path) const {
    std::set<std::string> others = table_->inputs();
    for (const std::string& input : batch_.inputs)
        others.erase(csvText(batch_.settings.attributesOf(input).front().second));
    if (!others.empty())
        throw OutputError(
            TR("core", "%1 would lose the rows of %2. Resume with all of its inputs, or add --overwrite."), path,
            *others.begin());
}

Message BatchOutput::withoutPart(const Message& message, size_t input) const {
    return parts_.empty() ? message : message.replacing(parts_[input].string(), batch_.outputOf({}).string());
}

void BatchOutput::conclude(std::span<const size_t> finished, Progress& progress) {
    if (parts_.empty() || finished.empty()) return;
    std::vector<fs::path> parts;
    for (const size_t input : finished) parts.push_back(parts_[input]);
    if (summary_)
        summary_->write(parts, {.path = batch_.outputOf({}), .overwrite = replacesTable_}, progress);
    else
        table_->write(parts, replacesTable_, progress);
    tableProvenance_.putOn(batch_.outputOf({}));
    if (parts.size() == parts_.size()) table_->removeParts();
}

} // namespace reticle
