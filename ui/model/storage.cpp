#include "ui/model/storage.h"

#include <QFileInfo>

#include "core/error.h"
#include "core/graph_json.h"
#include "core/other_files.h"
#include "core/output_place.h"
#include "core/table_export.h"
#include "core/text.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

Storage::Storage(Document& document) : document_(document), toolkit_(document.toolkit()) {
    connect(&document, &Document::graphChanged, this, &Storage::openOtherFiles);
}

Storage::~Storage() {
    for (const auto& [lane, task] : tasks_) task.job->cancel();
}

void Storage::openImage(const OpenRequest& request, Occasion occasion) {
    start(OpenImage, tr("Opening %1").arg(nameOf(QString::fromStdString(request.name))),
          [=, this](Job& job) { return openOnWorker(request, occasion, job); });
}

Storage::Conclusion Storage::openOnWorker(const OpenRequest& request, Occasion occasion, Job& job) {
    const QString name = QString::fromStdString(request.name);
    try {
        const Source source = occasion == Occasion::Step ? openAlike(toolkit_.formats, request, job)
                                                         : toolkit_.formats.open(request, job);
        if (occasion != Occasion::Folder || !source.reader->header().looseFiles)
            return [=, this] { adopt(request, source, occasion); };
    } catch (const NoStack&) {
        if (occasion != Occasion::Folder) throw;
    } catch (const UnknownFormat&) {
        const QStringList rawEndings{"raw", "yuv", "nv12", "yv12", "bin", "dat", "img"};
        if (!rawEndings.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive)) throw;
        if (occasion != Occasion::Asked)
            throw InputError(TR("ui", "%1 holds raw data. Double-click it to say how that is laid out."),
                             nameOf(name).toStdString());
        return [this, name] { Q_EMIT needsLayout(name); };
    }
    return [this] { Q_EMIT foundNoStack(); };
}

Source Storage::openAlike(const Formats& formats, OpenRequest request, Job& job) {
    try {
        return formats.open(request, job);
    } catch (const NoSuchSeries&) {
        request.series.clear();
        return formats.open(request, job);
    }
}

void Storage::adopt(const OpenRequest& request, const Source& source, Occasion occasion) {
    // One that is still being opened was asked for earlier.
    cancelOpening();
    if (tasks_.erase(OpenImage) > 0) Q_EMIT tasksChanged();

    const bool replacesImage = document_.hasImage();
    document_.setSource(source, occasion == Occasion::Step);
    Q_EMIT opened(request, occasion);
    const Header& header = source.reader->header();
    std::vector<Message> warnings = header.warnings;
    if (const SeriesList& list = header.series; !request.series.empty() && !parseInteger(request.series) &&
                                                std::ranges::count(list.all, request.series, &Series::name) == 0 &&
                                                occasion == Occasion::Step)
        warnings.emplace_back(TR("ui", "This file has no series “%1”, so its first is shown."), request.series);
    if (const auto overruled = document_.graph().corrections.overruling(source)) warnings.push_back(*overruled);
    if (occasion != Occasion::Step && replacesImage && !header.graph.empty() && document_.shown() != sourceName) {
        document_.show(sourceName);
        warnings.emplace_back(
            TR("ui", "%1 is a saved result, so it is shown as it is. Click a node to filter it again."),
            document_.titleOf(sourceName).toStdString());
    }
    if (!warnings.empty()) Q_EMIT warned(translated(warnings));
}

void Storage::openGraph(const QString& path) {
    start(OpenGraph, tr("Opening %1").arg(nameOf(path)), [this, path](Job&) {
        return
            [this, loaded = loadGraph(path.toStdString(), toolkit_.catalog, toolkit_.formats)] { adoptGraph(loaded); };
    });
}

void Storage::adoptGraph(Graph loaded) {
    if (!std::ranges::all_of(loaded.nodes, &Node::trusted) && allowsCode(loaded))
        for (Node& node : loaded.nodes) node.trusted = true;
    document_.edit(tr("Open graph"), [&](Graph& graph) { graph = loaded; });
    markSaved(loaded);
}

void Storage::openOtherFiles() {
    if (!document_.hasImage()) return;
    const auto names = unopenedFiles(document_.graph(), toolkit_.catalog, document_.scene().source);
    if (names.empty() || (names == opening_ && tasks_.contains(OpenOthers))) return;
    opening_ = names;
    start(OpenOthers, tr("Opening %1").arg(nameOf(QString::fromStdString(names.front().path))),
          [this, names](Job& job) {
              return [this, files = openFiles(names, toolkit_.formats, job)] {
                  document_.addFiles(files);
                  if (const auto warnings = warningsOf(files); !warnings.empty()) Q_EMIT warned(translated(warnings));
              };
          });
}

void Storage::saveGraph(const QString& path) {
    start(SaveGraph, tr("Saving %1").arg(nameOf(path)), [this, path, graph = document_.graph()](Job&) {
        reticle::saveGraph(graph, toolkit_.catalog, path.toStdString(), true);
        return [this, path, graph] {
            markSaved(graph);
            Q_EMIT saved(path);
        };
    });
}

void Storage::saveResult(const Scene& scene, const QString& path, const std::string& device, bool asDisplayed) {
    save(scene.graph, path, device, [=, this](const Team& team, Export request, Job& job) {
        const std::string& node = scene.graph.output;
        const Plan plan(scene.graph, toolkit_.catalog, scene.source);
        if (!asDisplayed) return writeResult(team, {plan, node}, toolkit_.formats, request, job);
        const Slice slice(team.leader(), toolkit_.catalog, plan, Look::of(scene.graph, plan, node),
                          {Axis::Z, scene.z, scene.slab}, job);
        request.asDisplayed = {slice.look, slice.z, scene.t};
        return writeResult(team, slice.port(), toolkit_.formats, request, job);
    });
}

void Storage::saveTable(const Scene& scene, const std::string& node, const QString& path, const std::string& device) {
    save(scene.graph, path, device, [=, this](const Team& team, const Export& request, Job& job) {
        const Plan plan(scene.graph, toolkit_.catalog, scene.source);
        return writeTable(team, {plan, node}, scene.source.name, request, job);
    });
}

void Storage::saveMovie(const Scene& scene, const Movie& movie, const QString& path, const std::string& device) {
    save(scene.graph, path, device, [=, this](const Team& team, const Export& request, Job& job) {
        return writeMovie(team.leader(), scene, toolkit_.catalog, toolkit_.formats, movie, request, job);
    });
}

void Storage::save(const Graph& graph, const QString& path, const std::string& device,
                   const std::function<std::unique_ptr<Writer>(const Team&, Export, Job&)>& write) {
    start(SaveResult, tr("Saving %1").arg(nameOf(path)), [=, this](Job& job) {
        // The dialog has asked before anything is replaced.
        const Export request{path.toStdString(), toJson(graph, toolkit_.catalog), true};
        // Devices of its own keep the canvas live meanwhile.
        Crew crew(toolkit_.devices, device);
        OutputPlace::removeAbandoned({&request.path, 1});
        const auto writer = write(crew.team(), request, job);
        writer->finish(job);
        const QString ending = QFileInfo(path).suffix().toLower();
        return [this, path, graph, ending, warnings = writer->warnings] {
            if (ending.startsWith("tif") || ending == "zarr") markSaved(graph);
            Q_EMIT saved(path);
            if (!warnings.empty()) Q_EMIT warned(translated(warnings));
            if (isOpen(path)) openImage({path.toStdString()});
        };
    });
}

void Storage::runBatch(const Batch& batch, const std::string& device) {
    start(RunBatch, tr("Batch"), [=, this](Job& job) -> Conclusion {
        const auto note = [&](size_t input, const Outcome& outcome) {
            QMetaObject::invokeMethod(
                this, [this, name = batch.inputs[input], outcome] { Q_EMIT batchNoted(name, outcome); });
        };
        try {
            BatchRun(toolkit_, batch, job, note).run(device, 0, job);
            return [this] { Q_EMIT batchEnded({}); };
        } catch (const std::exception& error) {
            return [this, cause = explain(error)] { Q_EMIT batchEnded(translated(cause)); };
        }
    });
}

void Storage::cancel() {
    if (task()) task()->job->cancel();
}

void Storage::cancelOpening() {
    if (tasks_.contains(OpenImage)) tasks_[OpenImage].job->cancel();
}

bool Storage::isOpen(const QString& path) const {
    const QString open = QFileInfo(QString::fromStdString(document_.scene().source.name)).canonicalFilePath();
    return !open.isEmpty() && open == QFileInfo(path).canonicalFilePath();
}

void Storage::start(Lane lane, const QString& label, Work work) {
    if (tasks_.contains(lane)) tasks_[lane].job->cancel();
    const auto self = std::make_shared<std::shared_ptr<Job>>();
    const auto run = [this, lane, self, work = std::move(work)](Job& job) {
        Conclusion conclude;
        try {
            conclude = work(job);
        } catch (const Cancelled&) {
            conclude = [this, lane] {
                if (lane == SaveResult) Q_EMIT warned(tr("Saving was cancelled. Nothing was written."));
            };
        } catch (const std::exception& error) {
            conclude = [this, cause = explain(error)] { Q_EMIT failed(translated(cause)); };
        }
        QMetaObject::invokeMethod(this, [this, lane, self, conclude] {
            if (!tasks_.contains(lane) || tasks_[lane].job != *self) return;
            tasks_.erase(lane);
            conclude();
            Q_EMIT tasksChanged();
        });
    };
    *self = (lane == RunBatch ? batches_ : lane == SaveResult ? slow_ : quick_).submit(lane, run);
    tasks_[lane] = {label, *self};
    Q_EMIT tasksChanged();
}

void Storage::markSaved(const Graph& graph) {
    const Graph& now = document_.graph();
    if (graph.nodes == now.nodes && graph.displays == now.displays && graph.labels == now.labels &&
        graph.corrections == now.corrections)
        document_.history().setClean();
}

} // namespace reticle::ui
