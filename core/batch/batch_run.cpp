#include "core/batch/batch_run.h"

#include <numeric>
#include <set>

#include "core/batch/former_result.h"
#include "core/batch/shared_contrast.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/export/table_export.h"

namespace reticle {

namespace fs = std::filesystem;
using enum Outcome::State;

namespace {

[[noreturn]] void refuseExisting(const fs::path& path) {
    throw OutputError(
        TR("core", "%1 exists already. Skip what is finished with --resume, or replace it with --overwrite."), path);
}

} // namespace

Message naming(const std::string& input, const Message& message) {
    return message.english().find(input) == std::string::npos ? Message(TR("core", "%1: %2"), input, message) : message;
}

BatchRun::BatchRun(const Toolkit& toolkit, Batch batch, Progress& progress, Listener listener,
                   const std::string& device, Index memory)
    : toolkit_(toolkit), batch_(std::move(batch)), listener_(std::move(listener)), outcomes_(batch_.inputs.size()) {
    batch_.check(toolkit_, progress);
    if (batch_.inputs.size() > 1 && batch_.settings.makesPictures()) {
        // A device that fails here fails again in run(), which says so.
        fallingBackToCpu(
            deviceIds(device).front(), [](const Message&) {},
            [&](const std::string& chosen) {
                DevicePool devicePool(toolkit_.devices, chosen, memory);
                batch_.settings.graph = withSharedContrast(toolkit_, batch_, devicePool.engines().leader(), progress);
            });
    }
    if (batch_.inputs.size() > 1) {
        const fs::path common = fs::path(batch_.output.substr(0, batch_.output.find('{'))).parent_path();
        folder_.emplace(batch_.settings.folder / common / fs::path(batch_.output).filename()).makeFolders();
    }
    if (batch_.gathers())
        planTable(progress);
    else
        planFiles(progress);
}

std::vector<fs::path> BatchRun::outputs() const {
    std::vector<fs::path> paths;
    for (const std::string& input : batch_.inputs) paths.push_back(batch_.outputOf(input));
    return paths;
}

void BatchRun::planFiles(Progress& progress) {
    const std::vector<fs::path> paths = outputs();
    const std::vector<bool> interrupted = StagedPath::removeAbandoned(paths);
    for (size_t index = 0; index < paths.size(); ++index) {
        progress.check();
        const std::string& input = batch_.inputs[index];
        if (const ListedImage* image = batch_.settings.imageOf(input); image && image->failure) {
            note(index, {Failed, *image->failure});
            continue;
        }
        if (namesPlanes(baseName(input)) && batch_.output.find("{name}") != std::string::npos) {
            note(index, {Failed, {TR("core", "The name of %1 would make numbered files. Rename it."), input}});
            continue;
        }
        // Numbered files take their places one by one, so a kill may have left some.
        const bool partial = batch_.resume && interrupted[index] && namesPlanes(paths[index]);
        const auto former = partial ? std::nullopt : formerResultAt(paths[index]);
        bool replaces = batch_.overwrite || partial;
        if (former && batch_.resume) {
            const auto [state, remark] = judge(*former, {input, paths[index]}, batch_.settings, toolkit_, progress);
            if (state == Freshness::Current || (state == Freshness::Unknown && !replaces)) {
                note(index, {Kept});
                continue;
            }
            if (state == Freshness::Foreign && !replaces) {
                note(index, {Failed, *remark});
                continue;
            }
            replaces = true;
        }
        if (former && !replaces) refuseExisting(*former);
        items_[index] = {input, paths[index], replaces};
    }
}

void BatchRun::planTable(Progress& progress) {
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
    for (const std::string& input : batch_.inputs) {
        const Provenance provenance = Provenance::of(batch_.settings, toolkit_, {input, path}, progress);
        parts.push_back(table.partFor(provenance.recipe.with(provenance.inputs).with(input),
                                      summary_ ? storedTableEnding : ".csv"));
        tableProvenance_.inputs = tableProvenance_.inputs.with(provenance.inputs);
    }
    if (exists && !batch_.overwrite && !unfinished && isTableCurrent(path, progress)) {
        for (size_t index = 0; index < outcomes_.size(); ++index) note(index, {Kept});
        return;
    }
    if (exists && !batch_.overwrite && !summary_) requireAllInputsOf(path);
    if (!batch_.resume) table.removeParts();
    replacesTable_ = exists;
    parts_ = std::move(parts);
    for (size_t index = 0; index < parts_.size(); ++index)
        if (const ListedImage* image = batch_.settings.imageOf(batch_.inputs[index]); image && image->failure)
            note(index, {Failed, *image->failure});
        else if (formerResultAt(parts_[index]))
            note(index, {Kept});
        else
            items_[index] = {batch_.inputs[index], parts_[index], true};
    partsFolder_.emplace(parts_.front()).makeFolders();
}

bool BatchRun::isTableCurrent(const fs::path& path, Progress& progress) const {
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

void BatchRun::requireAllInputsOf(const fs::path& path) const {
    std::set<std::string> others = table_->inputs();
    for (const std::string& input : batch_.inputs)
        others.erase(csvText(batch_.settings.attributesOf(input).front().second));
    if (!others.empty())
        throw OutputError(
            TR("core", "%1 would lose the rows of %2. Resume with all of its inputs, or add --overwrite."), path,
            *others.begin());
}

std::vector<double> BatchRun::weights() const {
    // Opening and saving cost something even for the smallest file.
    constexpr double least = 1 << 16;
    std::vector<double> sizes;
    for (const auto& [index, item] : items_) {
        std::error_code isFolder;
        const auto bytes = double(fs::file_size(batch_.settings.placeOf(item.input), isFolder));
        sizes.push_back(isFolder ? 0 : least + bytes);
    }
    const auto known = double(std::ssize(sizes) - std::ranges::count(sizes, 0.0));
    std::ranges::replace(sizes, 0.0, known > 0 ? std::reduce(sizes.begin(), sizes.end()) / known : 1);
    return sizes;
}

void BatchRun::run(const std::string& device, Index memory, Progress& progress, const Inspect& inspect) {
    std::erase_if(items_, [this](const auto& item) { return outcomes_[item.first].state != Waiting; });
    if (!items_.empty()) {
        DevicePool devicePool(toolkit_.devices, device, memory);
        const EnginePool all = devicePool.engines();
        const bool byInput = items_.size() >= all.size();
        std::vector<size_t> inputs;
        for (const auto& [index, item] : items_) inputs.push_back(index);
        (byInput ? all : EnginePool(all.leader()))
            .share(weights(), progress, [&](size_t member, size_t place, Progress& own) {
                carryOut(inputs[place], byInput ? EnginePool(all[member]) : all, own, inspect);
            });
    }
    conclude(progress);
}

void BatchRun::carryOut(size_t input, const EnginePool& engines, Progress& progress, const Inspect& inspect) {
    note(input, {Running});
    Outcome outcome{Done};
    try {
        const auto warn = [&](const Message& warning) { outcome.warnings.push_back(warning); };
        process(toolkit_, batch_.settings, items_.at(input), engines, progress, warn, inspect);
    } catch (const std::exception& error) {
        if (progress.cancelled() || isGpuFault(error)) {
            note(input, {Waiting});
            throw;
        }
        outcome = {Failed, explain(error), dynamic_cast<const UsageError*>(&error) != nullptr, outcome.warnings};
    }
    note(input, std::move(outcome));
}

void BatchRun::note(size_t input, Outcome outcome) {
    if (!parts_.empty())
        outcome.failure = outcome.failure.replacing(parts_[input].string(), batch_.outputOf({}).string());
    const std::lock_guard lock(mutex_);
    outcomes_[input] = std::move(outcome);
    if (listener_) listener_(input, outcomes_[input]);
}

void BatchRun::conclude(Progress& progress) {
    std::vector<fs::path> finished;
    for (size_t index = 0; index < parts_.size(); ++index)
        if (outcomes_[index].state == Done || outcomes_[index].state == Kept) finished.push_back(parts_[index]);
    if (finished.empty()) return;
    if (summary_)
        summary_->write(finished, {.path = batch_.outputOf({}), .overwrite = replacesTable_}, progress);
    else
        table_->write(finished, replacesTable_, progress);
    tableProvenance_.putOn(batch_.outputOf({}));
    if (finished.size() == parts_.size()) table_->removeParts();
}

} // namespace reticle
