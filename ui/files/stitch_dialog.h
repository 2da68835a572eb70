#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include "ui/model/storage.h"

namespace reticle::ui {

/// Asks how tiles lie, and has their mosaic opened. It deletes itself.
class StitchDialog : public QDialog {
    Q_OBJECT

public:
    /// One file stands for the tiles within it: those of one of its series, or else its series.
    StitchDialog(const QStringList& files, std::string series, Storage& storage, QWidget* parent);

    void accept() override;

private:
    enum Placing { ByFiles, ByNames, RowByRow, BySheet };

    QWidget* addWithButton(const QString& label, QWidget* field, const std::function<void()>& choose);
    void setFiles(QStringList files);
    void refresh();

    Storage& storage_;
    QStringList files_;
    std::string series_;
    QFormLayout* form_ = new QFormLayout;
    QLabel* count_;
    QComboBox* placing_;
    QSpinBox *overlap_, *columns_, *channel_;
    QLineEdit *sheet_ = new QLineEdit, *output_ = new QLineEdit;
    QWidget* sheetRow_;
    QCheckBox* shading_ = new QCheckBox(tr("Even out the light of each tile"));
    QPushButton* stitch_;
};

} // namespace reticle::ui
