#include "ui/model/storage.h"

#include <QFileInfo>

#include "core/error.h"
#include "core/graph_json.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

Storage::~Storage() {
    cancel();
}

void Storage::openImage(const QString& name) {
    start(OpenImage, tr("Opening %1").arg(nameOf(name)), [this, name](Job& job) {
        return [this, name, source = toolkit_.formats.open(name.toStdString(), job)] {
            const bool replacesImage = document_.hasImage();
            document_.setSource(source);
            Q_EMIT opened(name);
            QStringList warnings;
            if (replacesImage && !source.reader->header().graph.empty() && document_.shown() != sourceName) {
                document_.show(sourceName);
                warnings << tr("%1 is a saved result, so it is shown as it is. Click a node to filter it again.")
                                .arg(nameOf(name));
            }
            for (const Message& warning : source.reader->header().warnings) warnings << translated(warning);
            if (!warnings.empty()) Q_EMIT warned(warnings.join('\n'));
        };
    });
}

void Storage::openGraph(const QString& path) {
    start(OpenGraph, tr("Opening %1").arg(nameOf(path)), [this, path](Job&) {
        return [this, loaded = loadGraph(path.toStdString(), toolkit_.catalog, toolkit_.formats)] {
            document_.edit(tr("Open graph"), [&](Graph& graph) { graph = loaded; });
            markSaved(loaded);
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

void Storage::saveResult(const QString& path, const std::string& device, bool asDisplayed) {
    start(SaveResult, tr("Saving %1").arg(nameOf(path)), [=, this, scene = document_.scene()](Job& job) {
        const Graph& graph = scene.graph;
        Export request{path.toStdString(), toJson(graph, toolkit_.catalog), true};
        if (asDisplayed) request.asDisplayed = {graph.displayOf(graph.output), scene.z, scene.t};
        const Plan plan(graph, toolkit_.catalog, scene.source);
        // A device of its own keeps the canvas live meanwhile.
        const auto own = toolkit_.devices.open(device);
        Engine engine(*own, own->traits().memory);
        writeResult(engine, {plan, graph.output}, toolkit_.formats, request, job)->finish();
        const bool carriesGraph = QFileInfo(path).suffix().startsWith("tif", Qt::CaseInsensitive);
        return [this, path, graph, carriesGraph] {
            if (carriesGraph) markSaved(graph);
            Q_EMIT saved(path);
            if (isOpen(path)) openImage(path);
        };
    });
}

void Storage::cancel() {
    for (const auto& [lane, task] : tasks_) task.job->cancel();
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
        std::function<void()> conclude;
        try {
            conclude = work(job);
        } catch (const Cancelled&) {
            conclude = [this, lane] {
                if (lane == SaveResult) Q_EMIT failed(tr("Saving was cancelled. Nothing was written."));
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
    *self = (lane == SaveResult ? slow_ : quick_).submit(lane, run);
    tasks_[lane] = {label, *self};
    Q_EMIT tasksChanged();
}

void Storage::markSaved(const Graph& graph) {
    const Graph& now = document_.graph();
    if (graph.nodes == now.nodes && graph.displays == now.displays) document_.history().setClean();
}

} // namespace reticle::ui
