#include "ui/model/storage.h"

#include <QFile>
#include <QFileInfo>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/graph_json.h"
#include "core/graph/graph_result.h"
#include "core/graph/other_files.h"
#include "core/os/staged_path.h"
#include "core/project/load_graph.h"
#include "core/source/bio_formats.h"
#include "ui/model/graph_edits.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

bool isSameFile(const std::string& name, const QString& path) {
    std::error_code missing;
    return std::filesystem::equivalent(name, path.toStdString(), missing);
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The edited labels in a folder that will not last, as that of a recovered copy does not.
void takeIntoMemory(Project& project, const std::filesystem::path& folder) {
    for (Graph* graph : project.graphs())
        for (StoredLabels* labels : graph->data.storedLabels()) try {
                if (std::filesystem::path(labels->file).parent_path() == folder) *labels = StoredLabels(labels->get());
            } catch (const InputError&) {
                // Their node says what is missing.
                continue;
            }
}

} // namespace

OpenRequest Storage::requestOf(OpenRequest request, const Source& source) {
    const SeriesList& series = source.reader->header().series;
    request.series = series.offersChoice() ? std::to_string(series.chosen) : "";
    request.seriesOf.clear();
    if (!request.name.starts_with("sample:")) request.name = std::filesystem::absolute(request.name).string();
    return request;
}

Storage::Storage(Document& document) : document_(document), toolkit_(document.toolkit()) {
    connect(&document, &Document::graphChanged, this, &Storage::openOtherFiles);
    connect(&document, &Document::comparisonChanged, this, &Storage::openOtherFiles);
}

Storage::~Storage() {
    for (const auto& [lane, task] : tasks_) task.progress->cancel();
}

void Storage::openImage(const OpenRequest& request, Occasion occasion) {
    drop(FindSeries);
    start(OpenImage, tr("Opening %1").arg(nameOf(QString::fromStdString(request.name))),
          [=, this](Progress& progress) { return openOnWorker(request, occasion, progress); });
}

Storage::Conclusion Storage::openOnWorker(const OpenRequest& request, Occasion occasion, Progress& progress) {
    const QString name = QString::fromStdString(request.name);
    try {
        const Source source = occasion == Occasion::Step ? openAlike(toolkit_.formats, request, progress)
                                                         : toolkit_.formats.open(request, progress);
        if (occasion != Occasion::Folder || !source.reader->header().looseFiles)
            return [=, this] { adopt(request, source, occasion); };
        return [=, this] { Q_EMIT foundNoStack(request); };
    } catch (const ReadsOutside& error) {
        OpenRequest allowed = request;
        allowed.allowOutside = true;
        return [=, this, refusal = error.message()] {
            Q_EMIT offered(offerToAllow(refusal, [=, this] { openImage(allowed); }));
        };
    } catch (const NoStack&) {
        if (occasion != Occasion::Folder) throw;
    } catch (const NeedsConversion&) {
        if (!hasBioFormats()) throw;
        return [this, request] { offerConversion(request); };
    } catch (const UnknownFormat&) {
        const QStringList rawEndings{"raw", "yuv", "nv12", "yv12", "bin", "dat", "img"};
        if (!rawEndings.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive)) {
            if (!hasBioFormats()) throw;
            return [this, request] { offerConversion(request); };
        }
        if (occasion != Occasion::Asked)
            throw InputError(TR("ui", "%1 holds raw data. Double-click it to say how that is laid out."),
                             nameOf(name).toStdString());
        return [this, name] { Q_EMIT needsLayout(name); };
    }
    return [this] { Q_EMIT foundNoStack(std::nullopt); };
}

void Storage::offerConversion(const OpenRequest& request) {
    const QString name = nameOf(QString::fromStdString(request.name));
    const auto convert = [=, this](Progress& progress) {
        return openOnWorker({.name = convertedByBioFormats(request.name, progress)}, Occasion::Asked, progress);
    };
    Q_EMIT offered({tr("Reticle does not read %1 itself. Bio-Formats may.").arg(name), tr("Convert and Open"),
                    [=, this] { start(OpenImage, tr("Converting %1").arg(name), convert); }});
}

Source Storage::openAlike(const Formats& formats, OpenRequest request, Progress& progress) {
    try {
        return formats.open(request, progress);
    } catch (const NoSuchSeries&) {
        request.series.clear();
        return formats.open(request, progress);
    }
}

void Storage::adopt(const OpenRequest& request, const Source& source, Occasion occasion) {
    // Any image that is still being opened was requested earlier, and is superseded.
    drop(OpenImage);
    drop(FindSeries);

    Source marked = source;
    Header header = source.reader->header();
    if (const auto made = results_.find(source.id.path); made != results_.end()) {
        header.madeBy = made->second;
        marked.reader = withHeader(source.reader, header);
    }
    document_.setSource(marked, occasion == Occasion::Step, requestOf(request, source));
    if (const auto orphan = std::exchange(orphaned_, std::nullopt);
        orphan && baseName(source.name) == baseName(orphan->path))
        document_.edit(tr("Restore the corrections and regions"), [&](Graph& graph) {
            graph.data.changeIds([&](const ImageId& id) { return id == *orphan ? source.id : id; });
        });
    if (!document_.sourceIsResult() && document_.shown() == sourceName && document_.graph().has(shownBeforeResult_))
        document_.show(std::exchange(shownBeforeResult_, {}));
    const auto spared = spareResult();
    Q_EMIT opened(request, occasion);
    if (occasion != Occasion::Step) offerStatedScale();
    if (occasion == Occasion::Asked && header.hasSiblings) offerSeries();
    if (header.holdsRegions && !document_.graph().data.ownRegions.contains(source.id))
        Q_EMIT offered({tr("This file holds regions from ImageJ."), tr("Add Them"),
                        [this, path = QString::fromStdString(source.name)] { openRegions(path); }});
    std::vector<Message> warnings = document_.warnings();
    // The warning about the scale is shown with its offer instead.
    if (document_.doubtOfScale()) warnings.pop_back();
    if (const SeriesList& list = header.series; !request.series.empty() && !parseInteger(request.series) &&
                                                std::ranges::count(list.all, request.series, &Series::name) == 0 &&
                                                occasion == Occasion::Step)
        warnings.emplace_back(TR("ui", "This file has no series “%1”, so its first is shown."), request.series);
    if (spared) warnings.push_back(*spared);
    if (!warnings.empty()) Q_EMIT warned(translated(warnings));
}

std::optional<Message> Storage::spareResult() {
    if (!document_.sourceIsResult()) return std::nullopt;
    if (document_.shown() != sourceName) shownBeforeResult_ = document_.shown();
    document_.show(sourceName);
    // The shared metadata overrides have been applied to the result already.
    if (document_.sharesOverrides())
        document_.edit(tr("Reset metadata"),
                       [this](Graph& graph) { graph.data.ownOverrides[document_.scene().source.id] = {}; });
    return Message(TR("ui", "%1 is a saved result, so it is shown as it is. Click a node to filter it again."),
                   document_.titleOf(sourceName).toStdString());
}

void Storage::offerStatedScale() {
    const auto doubt = document_.doubtOfScale();
    if (!doubt) return;
    Q_EMIT offered(
        {translated(*doubt), tr("Apply It"), [this, stated = *document_.scene().source.reader->header().offered] {
             GraphEdits(document_).correct(tr("Pixel size"), [&](MetadataOverrides& overrides) {
                 for (size_t axis = 0; axis < 2; ++axis)
                     overrides.spacing[axis] = {stated.proportions()[axis], stated.unit};
             });
         }});
}

Offer Storage::offerToAllow(const Message& refusal, const std::function<void()>& again) {
    return {translated(refusal), tr("Allow It"), again};
}

void Storage::closeImage() {
    for (const Lane lane : {OpenImage, OpenOthers, OpenCompared, OpenRegions, FindSeries}) drop(lane);
    // Saving the project as it is now would forget which image it had.
    setProjectPath({});
    document_.closeImage();
    Q_EMIT tasksChanged();
}

void Storage::newProject() {
    orphaned_.reset();
    closeImage();
    document_.setProject({});
}

void Storage::setProjectPath(const QString& path) {
    projectPath_ = path;
    projectText_ = contentOf(path);
}

bool Storage::projectChangedOnDisk() const {
    return QFileInfo::exists(projectPath_) && contentOf(projectPath_) != projectText_;
}

void Storage::openGraph(const QString& path) {
    start(OpenGraph, tr("Opening %1").arg(nameOf(path)), [this, path](Progress&) {
        return [this, loaded = loadGraph(path.toStdString(), toolkit_.catalog, toolkit_.formats)]() mutable {
            askAboutCode({&loaded});
            QStringList remarks;
            for (const std::string& other : filesNamedBy(loaded, toolkit_.catalog))
                remarks << tr("The graph also reads %1.").arg(QString::fromStdString(other));
            loaded.data.changeIds([](const ImageId& id) { return id.path.empty() ? std::nullopt : std::optional(id); });
            document_.edit(tr("Open graph"), [&](Graph& graph) {
                // What belongs to each image outlasts the graph that is replaced.
                Dataset own = graph.data;
                graph = withOutputAsResult(loaded, toolkit_.catalog);
                graph.data.ownOverrides.merge(own.ownOverrides);
                graph.data.ownRegions.merge(own.ownRegions);
                for (auto& [id, paintings] : own.paintings) graph.data.paintings[id].merge(paintings);
                graph.data.linkEdits.merge(own.linkEdits);
                graph.data.leftOut.merge(own.leftOut);
                if (own.experiment) graph.data.experiment = own.experiment;
                graph.data.checkRegions();
            });
            markSaved(withOutputAsResult(loaded, toolkit_.catalog));
            if (const auto spared = spareResult()) remarks << translated(*spared);
            if (!remarks.empty()) Q_EMIT offered({remarks.join('\n')});
        };
    });
}

void Storage::openProject(const QString& path, bool recovered, bool allowOutside) {
    start(OpenImage, tr("Opening %1").arg(nameOf(path)), [=, this](Progress& progress) {
        Project project = loadProject(path.toStdString(), toolkit_.catalog);
        if (recovered) takeIntoMemory(project, assetsOf(resolved(path.toStdString())));
        std::vector<Message> failures;
        std::optional<Message> refusal;
        for (Figure::Panel& panel : project.figure.panels) panel.scene.request.allowOutside = allowOutside;
        // The project still opens if its image does not.
        const auto open = [&](OpenRequest& request, Source& source) {
            try {
                request.allowOutside = allowOutside;
                if (!request.name.empty()) source = toolkit_.formats.open(request, progress);
            } catch (const Error& error) {
                progress.check();
                failures.push_back(error.message());
                if (dynamic_cast<const ReadsOutside*>(&error)) refusal = error.message();
            }
        };
        open(project.scene.request, project.scene.source);
        if (auto& comparison = project.scene.comparison) open(comparison->request, comparison->source);
        return [=, this] {
            adoptProject(project, path, recovered, failures);
            if (refusal) Q_EMIT offered(offerToAllow(*refusal, [=, this] { openProject(path, recovered, true); }));
        };
    });
}

void Storage::adoptProject(Project project, const QString& path, bool recovered, const std::vector<Message>& failures) {
    askAboutCode(project.graphs());
    document_.setProject(project);
    const Scene& scene = project.scene;
    const bool whole = scene.source.reader || scene.request.name.empty();
    // Saving it as it is now would forget which image it had.
    setProjectPath(whole && !recovered ? path : QString());
    shownBeforeResult_.clear();
    orphaned_.reset();
    if (!whole) orphaned_ = {resolved(scene.request.name), scene.request.series, scene.request.nameFilter};
    if (recovered || !whole) document_.history().resetClean();
    if (scene.source.reader) Q_EMIT opened(scene.request, Occasion::Asked);
    if (whole) Q_EMIT projectOpened(path);
    if (const auto spared = spareResult()) Q_EMIT offered({translated(*spared)});
    if (!failures.empty())
        Q_EMIT failed(translated(failures) + '\n' +
                      tr("The rest of the project is open. Open the image from where it is now."));
    else if (scene.source.reader && !scene.source.reader->header().warnings.empty())
        Q_EMIT warned(translated(scene.source.reader->header().warnings));
}

void Storage::askAboutCode(const std::vector<Graph*>& graphs) const {
    Graph code;
    for (const Graph* graph : graphs)
        std::ranges::remove_copy_if(graph->nodes, std::back_inserter(code.nodes), &Node::trusted);
    if (code.nodes.empty() || !allowsCode(code)) return;
    for (Graph* graph : graphs)
        for (Node& node : graph->nodes) node.trusted = true;
}

void Storage::cancel() const {
    if (task()) task()->progress->cancel();
}

void Storage::cancelOpening() {
    if (tasks_.contains(OpenImage)) tasks_[OpenImage].progress->cancel();
}

bool Storage::isOpen(const QString& path) const {
    return isSameFile(document_.scene().source.name, path);
}

bool Storage::isInUse(const QString& path) const {
    const auto reads = [&](const Scene& scene) {
        return isSameFile(scene.request.name, path) ||
               (scene.comparison && isSameFile(scene.comparison->request.name, path));
    };
    return reads(document_.scene()) || std::ranges::any_of(document_.figure().panels, [&](const Figure::Panel& panel) {
               return reads(panel.scene);
           });
}

void Storage::start(Lane lane, const QString& label, Work work) {
    if (tasks_.contains(lane)) tasks_[lane].progress->cancel();
    const auto self = std::make_shared<std::shared_ptr<Progress>>();
    const auto run = [this, lane, self, work = std::move(work)](Progress& progress) {
        Conclusion conclude;
        try {
            conclude = work(progress);
        } catch (const Cancelled&) {
            conclude = [this, lane] {
                if (lane == SaveResult) Q_EMIT warned(tr("Saving was cancelled. Nothing was written."));
            };
        } catch (const std::exception& error) {
            conclude = [this, cause = explain(error)] { Q_EMIT failed(translated(cause)); };
        }
        QMetaObject::invokeMethod(this, [this, lane, self, conclude] {
            if (!tasks_.contains(lane) || tasks_[lane].progress != *self) return;
            tasks_.erase(lane);
            conclude();
            Q_EMIT tasksChanged();
        });
    };
    *self = (lane == RunBatch || lane == HoldLevels ? batches_ : lane == SaveResult ? slow_ : quick_).submit(lane, run);
    tasks_[lane] = {label, *self};
    Q_EMIT tasksChanged();
}

void Storage::drop(Lane lane) {
    const auto task = tasks_.extract(lane);
    if (!task) return;
    task.mapped().progress->cancel();
    Q_EMIT tasksChanged();
}

QString Storage::nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace reticle::ui
