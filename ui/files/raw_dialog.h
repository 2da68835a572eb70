#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "core/base/worker.h"
#include "ui/model/storage.h"

namespace reticle::ui {

/// Asks how a file of bare samples is laid out, shows what that gives, and opens it. It deletes itself.
class RawDialog : public QDialog {
    Q_OBJECT

public:
    RawDialog(const QString& path, const Toolkit& toolkit, Storage& storage, QWidget* parent);
    ~RawDialog() override;

private:
    QSpinBox* addCount(const char* name, const QString& label, int least, int most, Index value);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices, size_t chosen);
    QCheckBox* addSwitch(const char* name, const QString& label);
    RawFormat format() const;
    void preview();

    std::string path_;
    const Toolkit& toolkit_;
    QFormLayout* form_ = new QFormLayout;
    QSpinBox *width_, *height_, *planes_, *channels_, *offset_;
    QComboBox *type_, *matrix_;
    QCheckBox *bigEndian_, *planar_;
    QLabel *picture_, *verdict_;
    QPushButton* open_;
    int previews_ = 0;
    std::shared_ptr<Progress> progress_;
    Worker worker_;
};

} // namespace reticle::ui
