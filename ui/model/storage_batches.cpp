#include "core/batch/found_levels.h"
#include "core/batch/training.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/export/table_export.h"
#include "ui/model/classifier_edits.h"
#include "ui/model/storage.h"
#include "ui/text.h"

namespace reticle::ui {

void Storage::runBatch(const Batch& batch, const std::string& device) {
    start(RunBatch, tr("Batch"), [=, this](Progress& progress) -> Conclusion {
        Batch listed = batch;
        const auto note = [&](size_t input, const Outcome& outcome) {
            QMetaObject::invokeMethod(
                this, [this, name = listed.inputs[input], outcome] { Q_EMIT batchNoted(name, outcome); });
        };
        const auto warn = [this](const Message& warning) {
            QMetaObject::invokeMethod(this, [this, warning] { Q_EMIT warned(translated(warning)); });
        };
        try {
            listed.list(toolkit_, progress);
            BatchRun run(toolkit_, listed, progress, note, device);
            fallingBackToCpu(device, warn, [&](const std::string& chosen) { run.run(chosen, 0, progress); });
            std::shared_ptr<const Table> table;
            if (namesTable(listed.output) && !listed.namesEach() &&
                run.count(Outcome::State::Failed) < listed.inputs.size())
                table = std::make_shared<Table>(GatheredTable(listed.outputOf({})).read(mostRowsShown, progress));
            return [this, table] { Q_EMIT batchEnded({}, table); };
        } catch (const std::exception& error) {
            return [this, cause = explain(error)] { Q_EMIT batchEnded(translated(cause), nullptr); };
        }
    });
}

void Storage::trainClassifier(const Batch& images, const QString& path, const std::string& device) {
    // The graph may hold an earlier file of this name open.
    const auto reopened = std::make_shared<OtherFiles>();
    const auto work = [=, this](const EnginePool& engines, Progress& progress) {
        std::vector<Message> warnings;
        const auto warn = [&](const Message& warning) { warnings.push_back(warning); };
        reticle::save(train(images, toolkit_, engines.leader(), progress, warn), path.toStdString(), true);
        *reopened = openFiles({{.path = path.toStdString(), .asModel = true}}, toolkit_.formats, progress);
        return warnings;
    };
    saveWith(path, device, work, [=, this] {
        document_.addFiles(*reopened);
        ClassifierEdits(document_).useModel(path.toStdString());
    });
}

void Storage::holdLevels(const Batch& batch, const std::string& device) {
    start(HoldLevels, tr("Finding the levels"), [=, this](Progress& progress) {
        Batch listed = batch;
        listed.list(toolkit_, progress);
        FoundLevels found;
        fallingBackToCpu(
            device, [](const Message&) {},
            [&](const std::string& chosen) { found = findLevels(toolkit_, listed, chosen, 0, progress); });
        return [this, found, nodes = batch.settings.graph.nodes] {
            document_.edit(tr("Hold the levels"), [&](Graph& graph) {
                if (graph.nodes != nodes)
                    throw UsageError(TR("ui", "The graph has changed meanwhile. Hold the levels again."));
                reticle::holdLevels(graph, found, toolkit_.catalog);
            });
        };
    });
}

} // namespace reticle::ui
