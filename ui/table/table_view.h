#pragma once

#include <QTableWidget>

#include "ui/table/table_model.h"

namespace reticle::ui {

/// The rows of a table, and perhaps its totals and means. The first column stays in place while the others scroll.
class TableView : public QWidget {
    Q_OBJECT

public:
    enum class Totals { Shown, Hidden };

    TableView(const QString& name, const QString& title, Totals totals = Totals::Hidden);

    TableModel& model() const { return *model_; }
    /// With all its columns.
    void display(const std::shared_ptr<const Table>& table);
    /// Selects a row of the table, or none, without saying chosen().
    void select(std::optional<size_t> row, bool scrolls = true);
    /// Adds to the menu of the right button.
    void offer(QAction* action);

Q_SIGNALS:
    void chosen(size_t row);

private:
    void setUp(QTableView& view);
    void linkParts();
    void fit();
    /// Returns the width that they need.
    int showTotals(int index, const Table::Column& column);
    void copy() const;

    TableModel* model_ = new TableModel(this);
    /// The first column lies in views of its own.
    QTableView *pinned_ = new QTableView, *rows_ = new QTableView;
    QTableWidget *pinnedTotals_ = new QTableWidget(2, 1), *totals_ = new QTableWidget(2, 0);
    QStringList headings_;
    bool hasTotals_, selecting_ = false;
};

} // namespace reticle::ui
