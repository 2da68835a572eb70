#pragma once

#include <QDialog>
#include <QListWidget>

#include "ui/model/document.h"
#include "ui/table/table_model.h"

namespace reticle::ui {

/// The columns in the chosen order, with the label first. With `hiddenToo`, none is left out.
Columns arranged(Columns columns, const ColumnChoice& choice, bool hiddenToo = false);

/// Asks which of a table's columns are shown, and in which order. It deletes itself.
class ColumnChooser : public QDialog {
    Q_OBJECT

public:
    ColumnChooser(Document& document, const Columns& columns, QWidget* parent);

private:
    void moveCurrent(int by);
    ColumnChoice choice(ColumnChoice before) const;

    QListWidget* list_ = new QListWidget;
};

} // namespace reticle::ui
