#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

#include "core/base/worker.h"
#include "core/experiment/experiment_images.h"
#include "ui/table/table_view.h"

namespace reticle::ui {

/// Asks how files become the images of an experiment, and shows what it makes of each. It deletes itself.
class ExperimentDialog : public QDialog {
    Q_OBJECT

public:
    /// With `proposes`, it begins by proposing a pattern.
    ExperimentDialog(const Toolkit& toolkit, const Experiment& experiment, bool proposes, QWidget* parent);
    ~ExperimentDialog() override;

    Experiment experiment() const;

private:
    QLayout* makeForm();
    void noteEdit();
    void list(bool proposes);
    void showImages(const ExperimentImages* images, const QString& problem);

    const Toolkit& toolkit_;
    QLineEdit *place_ = new QLineEdit, *filter_ = new QLineEdit, *pattern_ = new QLineEdit, *sheet_ = new QLineEdit;
    QCheckBox* series_ = new QCheckBox(tr("Each series of a file is an image"));
    TableView* preview_ = new TableView("listing", tr("Images"));
    QLabel* state_;
    QPushButton* accept_ = nullptr;
    QTimer listSoon_;
    int listings_ = 0;
    std::shared_ptr<Progress> progress_;
    Worker worker_;
};

} // namespace reticle::ui
