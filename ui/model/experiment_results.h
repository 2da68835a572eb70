#pragma once

#include "ui/model/experiment_list.h"
#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// Keeps the results of all of an experiment's images in step with the graph. One thread measures the images that an
/// edit has made stale, on a device of its own; another sums up their rows, and reads no pixel.
class ExperimentResults : public QObject {
    Q_OBJECT

public:
    ExperimentResults(Document& document, const RenderScheduler& scheduler, const ExperimentList& list);
    ~ExperimentResults() override;

    /// Nothing, unless there is an experiment and the graph makes a table.
    const std::optional<TableChain>& chain() const { return chain_; }
    /// Nothing, until the image has been measured as the graph is now.
    const ImageRows* rowsOf(size_t image) const { return image < rows_.size() ? rows_[image].get() : nullptr; }
    size_t measured() const { return rows_.size() - std::ranges::count(rows_, nullptr); }
    /// Of the images that are measured and not left out. It may lag an edit by a moment.
    const std::shared_ptr<const ExperimentSummary>& summary() const { return summary_; }

    bool isMeasuring() const { return progress_ || measureSoon_.isActive(); }
    bool isBusy() const { return list_.isListing() || isMeasuring() || sumSoon_.isActive() || summed_ != sums_; }
    /// Whether the summary is current, and of all images that can be measured.
    bool isComplete() const { return !isBusy() && summary_ && !summary_->problem && measured() == rows_.size(); }
    const Progress* progress() const { return progress_.get(); }
    /// Why the measuring has stopped short.
    const QString& problem() const { return problem_; }

    /// It goes on after resume(), or after the next edit that needs pixels.
    void cancel();
    void resume();

Q_SIGNALS:
    void progressed();
    void summarised();
    void warned(const QString& message);

private:
    using RowsByName = std::map<std::string, std::shared_ptr<const ImageRows>>;

    void follow();
    void takeImages();
    /// Sets the rows aside, to be taken again where they prove current.
    void setRowsAside();
    void stop();
    void measure();
    void measureOnWorker(const RunSettings& settings, const ExperimentImages& images, RowsByName& known,
                         const std::string& device, int run, Progress& progress);
    /// Calls it on the GUI thread, unless another run has begun.
    void post(int run, std::function<void()> deliver);
    void noteRows();
    void sumUp();

    Document& document_;
    const RenderScheduler& scheduler_;
    const ExperimentList& list_;
    std::shared_ptr<const ExperimentImages> images_;
    std::optional<TableChain> chain_;
    Key measuringKey_, summingKey_;
    Summariser::AllRows rows_;
    RowsByName former_;
    std::shared_ptr<const ExperimentSummary> summary_;
    QString problem_;
    int runs_ = 0, sums_ = 0, summed_ = 0;
    QTimer measureSoon_, sumSoon_;
    std::shared_ptr<Progress> progress_;
    std::optional<Summariser> summariser_; ///< Only the summing thread touches it.
    Worker measuring_, summing_;
};

} // namespace reticle::ui
