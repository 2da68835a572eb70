#pragma once

#include <QDialog>
#include <QLabel>
#include <QProgressBar>

#include "ui/batch/input_list.h"
#include "ui/batch/output_form.h"
#include "ui/files/browser.h"

namespace reticle::ui {

/// Runs the document's graph on many inputs. The window stays live, and the batch goes on when this is closed.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    BatchDialog(const Document& document, const RenderScheduler& scheduler, Storage& storage, Browser& browser,
                QWidget* parent);

    /// The list starts with the images of the Files dock.
    void present();

Q_SIGNALS:
    void ended(const QString& summary);

private:
    QLayout* makeListButtons();
    void addListedImages();

    Batch batch() const;
    /// Why the batch cannot run; empty if it can.
    QString problem() const;
    QString commandOf(const Batch& batch) const;
    /// Whether the last run has left something, and nothing has been changed since.
    bool canResume() const;
    void runOrCancel();
    void conclude(const QString& reason);
    void refresh();
    void showProgress();
    QString tally() const;

    const Document& document_;
    const RenderScheduler& scheduler_;
    Storage& storage_;
    Browser& browser_;

    InputList* inputs_ = new InputList;
    OutputForm* output_;
    QWidget* listButtons_ = new QWidget;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* state_;
    QPushButton *run_, *copy_;
    QTimer tick_;

    QString lastCommand_, stopReason_; ///< Of the last run.
};

} // namespace reticle::ui
