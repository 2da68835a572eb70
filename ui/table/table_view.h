#pragma once

#include <QTableWidget>

#include "ui/table/table_model.h"

namespace reticle::ui {

/// The rows of a table, above its totals and means.
class TableView : public QWidget {
    Q_OBJECT

public:
    explicit TableView(TableModel& model);

    /// Selects a row of the table, or none, without saying chosen().
    void select(std::optional<size_t> row);

Q_SIGNALS:
    void chosen(size_t row);

private:
    void fit();
    void copy() const;

    TableModel& model_;
    QTableView* rows_ = new QTableView;
    QTableWidget* totals_ = new QTableWidget(2, 0);
    QStringList headings_;
    bool selecting_ = false;
};

} // namespace reticle::ui
