#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include "core/filter.h"

namespace reticle::ui {

/// A popup in which a few letters find a filter. It deletes itself when it closes.
class FilterPicker : public QFrame {
    Q_OBJECT

public:
    FilterPicker(const Catalog& catalog, const QString& typed, QWidget* parent);

Q_SIGNALS:
    void picked(const reticle::Filter& filter);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void search();
    void pick();

    const Catalog& catalog_;
    QLineEdit* field_ = new QLineEdit;
    QListWidget* list_ = new QListWidget;
    QLabel* help_;
    std::vector<const Filter*> found_;
};

} // namespace reticle::ui
