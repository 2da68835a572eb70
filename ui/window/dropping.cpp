#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

#include "ui/window/main_window.h"

namespace reticle::ui {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    return paths;
}

} // namespace

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the files came from.
    QMetaObject::invokeMethod(
        this, [this, paths = localFiles(*event->mimeData())] { openDropped(paths); }, Qt::QueuedConnection);
}

void MainWindow::openDropped(const QStringList& paths) {
    QStringList images;
    for (const QString& path : paths)
        if (namesProject(path.toStdString()) || namesGraph(path) || namesRegions(path))
            openNamed(path);
        else
            images << path;
    if (images.empty()) return;
    const QString first = images.takeFirst();
    dropped_ = {first.toStdString(), images, document_.scene()};
    openNamed(first);
}

void MainWindow::offerLayers(const OpenRequest& opened) {
    const std::optional<Dropped> dropped = std::exchange(dropped_, std::nullopt);
    std::error_code missing;
    if (!dropped || !std::filesystem::equivalent(dropped->first, opened.name, missing)) return;
    if (!dropped->others.empty()) {
        banner_->offer({tr("%n more file(s) came with this one.", nullptr, int(dropped->others.size())),
                        tr("Show as Layers"), [this, others = dropped->others] { storage_.openLayers(others); }});
        return;
    }
    const Scene& before = dropped->before;
    if (!before.source.reader || before.source.id == document_.scene().source.id) return;
    const Plan plan(before.graph, document_.toolkit().catalog, before.source);
    if (problemAsLayer(document_.plan()[sourceName], plan[sourceName])) return;
    const QString name = QFileInfo(QString::fromStdString(before.source.name)).fileName();
    banner_->offer({tr("This image can be shown over %1.").arg(name), tr("Show as a Layer"), [this, before] {
                        const OpenRequest layer = document_.scene().request;
                        storage_.adopt(before.request, before.source, Storage::Occasion::Asked);
                        document_.edit(tr("Restore the display"), [&](Graph& graph) {
                            if (graph.nodes == before.graph.nodes) graph.view = before.graph.view;
                        });
                        storage_.openLayers({QString::fromStdString(layer.name)}, layer.series);
                    }});
}

} // namespace reticle::ui
