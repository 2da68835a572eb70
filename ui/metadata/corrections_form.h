#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include "ui/model/document.h"

namespace reticle::ui {

/// The editor of the opened image's spacing and axes. Changes become metadata overrides of that image.
class CorrectionsForm : public QWidget {
    Q_OBJECT

public:
    explicit CorrectionsForm(Document& document);

    void refresh();

private:
    QLineEdit* field(const std::string& key, const QString& name,
                     const std::function<QString(const QString&)>& completed = {});
    QWidget* addSpacing();
    void addAxes();
    void set(const QString& label, const std::string& key, const QString& value);
    void setUnit(const std::string& unit);
    void setAxis(Axis stored, Axis meant);
    void showAxes(const Size& stored);

    Document& document_;
    QFormLayout* form_;
    std::array<QLineEdit*, 3> spacing_{};
    QComboBox* unit_ = nullptr;
    QLineEdit *interval_, *channels_, *planes_;
    std::array<QComboBox*, 5> axes_{};
};

} // namespace reticle::ui
