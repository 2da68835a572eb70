#pragma once

#include "core/base/worker.h"
#include "core/batch/batch_run.h"
#include "ui/model/document.h"
#include "ui/model/offer.h"

namespace reticle {
struct Stitching;
}

namespace reticle::ui {

/// Opens and saves for a document, on threads of its own. Saving is in storage_saving.cpp, and the files
/// beside the open image in storage_others.cpp.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Why an image is opened.
    enum class Occasion {
        Asked,
        Folder, ///< It is opened only if it is plainly one stack.
        Step,   ///< The view is kept, and no dialog comes.
    };

    /// Of a batch's table, no more are read back to be shown.
    static constexpr size_t mostRowsShown = 100'000;

    explicit Storage(Document& document);
    ~Storage() override;

    void openImage(const OpenRequest& request, Occasion occasion = Occasion::Asked);
    /// Finds the tiles' places, keeps them in a mosaic's file, and opens that. Unmatched overlaps are outlined.
    void stitch(const Stitching& stitching, const QString& path);
    /// Takes an image that has been opened already.
    void adopt(const OpenRequest& request, const Source& source, Occasion occasion);
    /// For a request that was made for another file: if this one lacks the series, it opens the first.
    static Source openAlike(const Formats& formats, OpenRequest request, Progress& progress);

    /// Replaces the document's graph, as one step of its history.
    void openGraph(const QString& path);
    void saveGraph(const QString& path);
    /// The setting for all TIFF files that the window saves, as WriteRequest takes it.
    static std::optional<bool> compresses();
    static void setCompresses(bool all);
    /// One that has been recovered is unsaved, and has no path.
    void openProject(const QString& path, bool recovered = false, bool allowOutside = false);
    /// No image, no graph and no figure.
    void newProject();
    void closeImage();
    void offerStatedScale();
    /// If the image is already a result of the graph, shows it unfiltered and returns a message for the user.
    std::optional<Message> spareResult();
    void saveProject(const QString& path);
    /// Empty until one has been opened or saved.
    const QString& projectPath() const { return projectPath_; }
    /// Whether another window or program has written that file since.
    bool projectChangedOnDisk() const;
    /// Opens the other side of a comparison.
    void compareWith(const OpenRequest& request);
    /// Shows files over the open image.
    void openLayers(const QStringList& paths, const std::string& series = {});
    /// Adds a file's regions to the open image.
    void openRegions(const QString& path);
    /// The open image's regions by themselves or, in a TIFF, with the image.
    void saveRegions(const QString& path, const std::string& device);
    /// Trains one on the strokes of all these images, stores it, and has the graph use it.
    void trainClassifier(const Batch& images, const QString& path, const std::string& device);
    void saveFigure(const QString& path, const std::string& device);
    /// Computes all of the shown node on that device; or, as displayed, the plane in view.
    void saveResult(const Scene& scene, const QString& path, const std::string& device, bool asDisplayed);
    void saveTable(const Scene& scene, const std::string& node, const QString& path, const std::string& device);
    void saveTable(const std::shared_ptr<const Table>& table, const QString& path);
    void saveMovie(const Scene& scene, const Movie& movie, const QString& path, const std::string& device);
    /// The batch has not been listed yet, as for the next.
    void runBatch(const Batch& batch, const std::string& device);
    /// Finds the graph's automatic levels in all of the batch's images, and holds them.
    void holdLevels(const Batch& batch, const std::string& device);
    /// Cancels the task whose progress is shown.
    void cancel() const;
    void cancelOpening();
    /// Whether it is the document's own image.
    bool isOpen(const QString& path) const;
    /// The same, or the one that it is compared with, or a panel's.
    bool isInUse(const QString& path) const;

    struct Task {
        QString label;
        std::shared_ptr<Progress> progress;
    };
    /// The task to show the progress of, if there is any.
    const Task* task() const { return tasks_.empty() ? nullptr : &tasks_.rbegin()->second; }
    /// Whether any task but a batch is running.
    bool busy() const { return tasks_.size() > tasks_.count(RunBatch); }
    bool saving() const { return tasks_.contains(SaveGraph) || tasks_.contains(SaveResult); }
    /// That of the batch, while one runs.
    Progress* batchProgress() const { return tasks_.contains(RunBatch) ? tasks_.at(RunBatch).progress.get() : nullptr; }

    /// Says whether the code in a graph that has been read may run.
    std::function<bool(const Graph&)> allowsCode = [](const Graph&) { return false; };

Q_SIGNALS:
    void tasksChanged();
    void opened(const reticle::OpenRequest& request, reticle::ui::Storage::Occasion occasion);
    /// `stack` opens the folder's files as one after all, if they allow that.
    void foundNoStack(const std::optional<reticle::OpenRequest>& stack);
    void offered(const reticle::ui::Offer& offer);
    /// With its image.
    void projectOpened(const QString& path);
    /// The file's ending says that it holds raw data.
    void needsLayout(const QString& path);
    void saved(const QString& path);
    void batchNoted(const std::string& input, const reticle::Outcome& outcome);
    /// With the reason, if it has stopped short; and with the first rows of its table, if it has gathered one.
    void batchEnded(const QString& reason, const std::shared_ptr<const reticle::Table>& table);
    void warned(const QString& message);
    void failed(const QString& message);

private:
    enum Lane {
        RunBatch,
        HoldLevels,
        FindSeries,
        OpenOthers,
        OpenCompared,
        OpenRegions,
        OpenImage,
        OpenGraph,
        SaveGraph,
        SaveResult
    };
    /// What is left to do on the GUI thread.
    using Conclusion = std::function<void()>;
    using Work = std::function<Conclusion(Progress&)>;

    void offerConversion(const OpenRequest& request);
    Conclusion openOnWorker(const OpenRequest& request, Occasion occasion, Progress& progress);
    /// For an open slice, offers the series in its folder that it belongs to, if there is more of it.
    void offerSeries();
    void openOtherFiles();
    void openOthers(const std::vector<FileName>& names, bool allowOutside);
    static Offer offerToAllow(const Message& refusal, const std::function<void()>& again);

    void setProjectPath(const QString& path);
    void noteResult(const QString& path, const std::string& filters);
    void adoptProject(Project project, const QString& path, bool recovered, const std::vector<Message>& failures);
    void askAboutCode(const std::vector<Graph*>& graphs) const;
    /// Saves with devices of its own, which keep the canvas live meanwhile. The work returns its warnings.
    void saveWith(const QString& path, const std::string& device,
                  const std::function<std::vector<Message>(const EnginePool&, Progress&)>& work,
                  const Conclusion& after);
    void save(const Scene& scene, const QString& path, const std::string& device,
              const std::function<std::unique_ptr<Writer>(const EnginePool&, Export, Progress&)>& write);
    void start(Lane lane, const QString& label, Work work);
    void drop(Lane lane);
    void markSaved(const Graph& graph);
    /// What opens the same image again: a step may have fallen back on another series than was asked for.
    static OpenRequest requestOf(OpenRequest request, const Source& source);
    static QString nameOf(const QString& path);

    Document& document_;
    const Toolkit& toolkit_;
    std::map<Lane, Task> tasks_;
    QString projectPath_;
    QByteArray projectText_; ///< What its file held when this window last read or wrote it.
    /// The filters of the results that were saved here, by their resolved paths, as not every file can be marked.
    std::map<std::string, std::string> results_;
    std::string shownBeforeResult_;
    std::optional<ImageId> orphaned_; ///< A project's image that was not found.
    std::vector<FileName> opening_;   ///< The other files that were asked for last.
    Worker quick_, slow_, batches_;
};

} // namespace reticle::ui
