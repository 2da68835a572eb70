#pragma once

#include "core/experiment/experiment_summary.h"
#include "ui/model/storage.h"

namespace reticle::ui {

/// The images of the document's experiment, listed on a thread of its own, and the way from one to another.
class ExperimentList : public QObject {
    Q_OBJECT

public:
    ExperimentList(Document& document, Storage& storage);
    ~ExperimentList() override;

    /// Nothing without an experiment, and until it has been listed.
    const std::shared_ptr<const ExperimentImages>& images() const { return images_; }
    bool isListing() const { return progress_ != nullptr; }
    /// Why it cannot be listed.
    const QString& problem() const { return problem_; }
    /// The image that is open, if it is one of them.
    std::optional<size_t> current() const;
    /// Nothing, if the image counts.
    const std::string* reasonToLeaveOut(size_t image) const;
    /// What opens the image that a file is a part of.
    std::optional<OpenRequest> requestFor(const std::string& file) const;
    /// With the document's graph, and no output.
    Batch batch() const;

    /// Makes it the document's, and opens one of its images.
    void begin(const Experiment& experiment);
    /// Reads the folder and the sheet anew.
    void relist();
    void open(const ExperimentSummary::Origin& origin);
    /// The next image, or with -1 the one before.
    void step(int direction);
    /// With no reason, the image counts again.
    void leaveOut(size_t image, const std::optional<std::string>& reason);

Q_SIGNALS:
    void listed();
    /// The open image is the one that was asked for with this object.
    void objectWanted(double label);

private:
    void follow();
    void adopt(std::shared_ptr<const ExperimentImages> images, const QString& problem);
    void arrive();

    Document& document_;
    Storage& storage_;
    std::optional<Experiment> experiment_;
    std::shared_ptr<const ExperimentImages> images_;
    QString problem_;
    bool wantsAnImage_ = false;
    std::optional<ExperimentSummary::Origin> sought_; ///< What was last asked for, until it has opened.
    int listings_ = 0;
    std::shared_ptr<Progress> progress_;
    Worker worker_;
};

} // namespace reticle::ui
