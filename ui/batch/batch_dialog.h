#pragma once

#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QTabWidget>

#include "ui/batch/input_list.h"
#include "ui/batch/output_form.h"
#include "ui/files/browser.h"
#include "ui/table/table_view.h"

namespace reticle::ui {

/// Runs the document's graph on many inputs. The window stays live, and the batch goes on when this is closed.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    BatchDialog(const Document& document, const RenderScheduler& scheduler, Storage& storage, Browser& browser,
                const ExperimentList& experiment, const ExperimentResults& results, QWidget* parent);

    /// The list is that of the experiment, or else starts with the images of the Files dock.
    void present();

Q_SIGNALS:
    void ended(const QString& summary);

private:
    QLayout* makeListButtons();
    void addListedImages();
    void followExperiment();

    Batch batch() const;
    /// Why the batch cannot run; empty if it can.
    QString problem() const;
    QString commandOf(const Batch& batch) const;
    /// Whether the last run has left something, and nothing has been changed since.
    bool canResume() const;
    void runOrCancel();
    void conclude(const QString& reason, const std::shared_ptr<const Table>& table);
    void refresh();
    void showProgress();
    QString tally() const;

    const Document& document_;
    const RenderScheduler& scheduler_;
    Storage& storage_;
    Browser& browser_;
    const ExperimentList& experiment_;
    bool listsExperiment_ = false;

    InputList* inputs_ = new InputList;
    TableView* table_ = new TableView("batchTable", tr("Table"));
    QTabWidget* tabs_ = new QTabWidget;
    OutputForm* output_;
    QWidget* listButtons_ = new QWidget;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* state_;
    QPushButton *run_, *copy_;
    QTimer tick_;

    QString lastCommand_, stopReason_; ///< Of the last run.
};

} // namespace reticle::ui
