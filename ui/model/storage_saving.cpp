#include <QFileInfo>
#include <QSettings>

#include "core/batch/former_result.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/export/displayed.h"
#include "core/export/table_export.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/os/result_mark.h"
#include "core/os/staged_path.h"
#include "ui/model/storage.h"
#include "ui/paint/figure_file.h"
#include "ui/text.h"

namespace reticle::ui {

void Storage::saveGraph(const QString& path) {
    // A saved graph applies to any image, so what belongs to these images is left out.
    Graph graph = document_.graph();
    graph.data.ownOverrides.clear();
    graph.data.leftOut.clear();
    graph.data.experiment.reset();
    start(SaveGraph, tr("Saving %1").arg(nameOf(path)), [this, path, graph](Progress&) {
        Graph stored = withResultAsOutput(graph, toolkit_.catalog);
        storeLabels(stored, assetsOf(resolved(path.toStdString())));
        reticle::saveGraph(stored, toolkit_.catalog, path.toStdString(), true);
        return [this, path, graph] {
            markSaved(graph);
            Q_EMIT saved(path);
        };
    });
}

void Storage::saveProject(const QString& path) {
    QUndoStack& history = document_.history();
    // An edit may come while it is written.
    const auto edited = std::make_shared<bool>(false);
    connect(&history, &QUndoStack::indexChanged, this, [edited] { *edited = true; }, Qt::SingleShotConnection);
    start(SaveGraph, tr("Saving %1").arg(nameOf(path)), [=, this, &history, project = document_.project()](Progress&) {
        reticle::saveProject(project, toolkit_.catalog, path.toStdString());
        return [=, this, &history] {
            setProjectPath(path);
            if (!*edited) history.setClean();
            Q_EMIT saved(path);
        };
    });
}

std::optional<bool> Storage::compresses() {
    return QSettings().value("compressTiff").toBool() ? std::optional(true) : std::nullopt;
}

void Storage::setCompresses(bool all) {
    QSettings().setValue("compressTiff", all);
}

void Storage::saveFigure(const QString& path, const std::string& device) {
    const auto work = [this, path, figure = document_.figure()](const EnginePool& engines, Progress& progress) {
        return writeFigure({engines.leader(), progress}, toolkit_, figure, path);
    };
    saveWith(path, device, work, [] {});
}

void Storage::saveResult(const Scene& scene, const QString& path, const std::string& device, bool asDisplayed) {
    save(scene, path, device, [=, this](const EnginePool& engines, const Export& request, Progress& progress) {
        if (asDisplayed) return writeDisplayed(engines.leader(), scene, toolkit_, request, progress);
        const Plan plan(scene.graph, toolkit_.catalog, scene.source);
        return writeResult(engines, {plan, scene.graph.output}, toolkit_.formats, request, progress);
    });
}

void Storage::saveTable(const Scene& scene, const std::string& node, const QString& path, const std::string& device) {
    save(scene, path, device,
         [=, this, warnings = document_.warnings()](const EnginePool& engines, Export request, Progress& progress) {
             Source source = scene.source;
             source.attributes.resize(std::max<size_t>(source.attributes.size(), 1));
             source.attributes.front() = {fileAttribute, relativeTo(source.name, resolved(request.path).parent_path())};
             const Plan plan(scene.graph, toolkit_.catalog, source);
             request.warnings = warnings;
             return writeTable(engines, {plan, node}, request, progress);
         });
}

void Storage::saveTable(const std::shared_ptr<const Table>& table, const QString& path) {
    start(SaveResult, tr("Saving %1").arg(nameOf(path)), [=, this](Progress& progress) {
        writeTable(*table, {.path = path.toStdString(), .overwrite = true}, progress)->finish(progress);
        return [this, path] { Q_EMIT saved(path); };
    });
}

void Storage::saveMovie(const Scene& scene, const Movie& movie, const QString& path, const std::string& device) {
    save(scene, path, device, [=, this](const EnginePool& engines, const Export& request, Progress& progress) {
        return writeMovie(engines.leader(), scene, toolkit_, movie, request, progress);
    });
}

void Storage::save(const Scene& scene, const QString& path, const std::string& device,
                   const std::function<std::unique_ptr<Writer>(const EnginePool&, Export, Progress&)>& write) {
    const auto work = [=, this, compress = compresses()](const EnginePool& engines, Progress& progress) {
        const std::filesystem::path place = path.toStdString();
        requireNothingLost(scene.source, place);
        // The dialog has asked before anything is replaced.
        const Export request{
            place, jsonForResult(scene.graph, toolkit_.catalog, scene.source, place), true, {}, compress};
        const auto writer = write(engines, request, progress);
        writer->finish(progress);
        return writer->warnings;
    };
    saveWith(path, device, work, [=, this] {
        if (const QString ending = QFileInfo(path).suffix().toLower(); ending.startsWith("tif") || ending == "zarr") {
            // A result records the corrections and regions of its own image only.
            Graph noted = scene.graph;
            noted.data.changeIds(
                [&](const ImageId& id) { return id == scene.source.id ? std::optional(id) : std::nullopt; });
            // Of edited labels it has only the hashes.
            noted.data.paintings.clear();
            markSaved(noted);
        }
        noteResult(path, filtersOf(scene.graph));
    });
}

void Storage::noteResult(const QString& path, const std::string& filters) {
    const auto file = namesTable(path.toStdString()) ? std::nullopt : formerResultAt(path.toStdString());
    if (!file) return;
    markResult(*file, filters);
    results_[resolved(*file)] = filters;
    // The new file includes its metadata overrides, which would be applied twice. So no undo may bring them back.
    Graph kept = document_.graph();
    if (std::erase_if(kept.data.ownOverrides, [&](const auto& entry) { return entry.first.path == resolved(*file); }) ==
        0)
        return;
    const bool wasClean = document_.history().isClean();
    document_.edit({}, [&](Graph& graph) { graph = kept; });
    document_.history().clear();
    if (!wasClean) document_.history().resetClean();
}

void Storage::saveWith(const QString& path, const std::string& device,
                       const std::function<std::vector<Message>(const EnginePool&, Progress&)>& work,
                       const Conclusion& after) {
    start(SaveResult, tr("Saving %1").arg(nameOf(path)), [=, this](Progress& progress) {
        const std::filesystem::path place = path.toStdString();
        StagedPath::removeAbandoned({&place, 1});
        std::vector<Message> warnings;
        const auto warn = [&](const Message& warning) { warnings.push_back(warning); };
        fallingBackToCpu(device, warn, [&](const std::string& chosen) {
            DevicePool devicePool(toolkit_.devices, chosen);
            std::ranges::for_each(work(devicePool.engines(), progress), warn);
        });
        return [=, this] {
            after();
            Q_EMIT saved(path);
            if (!warnings.empty()) Q_EMIT warned(translated(warnings));
            if (isOpen(path)) openImage({path.toStdString()});
        };
    });
}

void Storage::markSaved(const Graph& graph) {
    Graph now = document_.graph();
    now.output = graph.output;
    // A graph holds no figure, and is not the project's file.
    if (graph == now && document_.figure().panels.empty() && projectPath_.isEmpty()) document_.history().setClean();
}

} // namespace reticle::ui
