#pragma once

#include <QAbstractTableModel>

#include "core/operation/table.h"

namespace reticle::ui {

/// A column's name with its unit.
QString headingOf(const Table::Column& column);
/// Of the values that are numbers; NaN if none is.
double meanOf(const Table::Column& column);
double totalOf(const Table::Column& column);

/// Shows a table without copying it: a cell becomes text only when it is seen.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The rows stay sorted by the column of the same name. Those that say nothing of a flat image are left out.
    void setTable(std::shared_ptr<const Table> table, bool flat);
    const std::shared_ptr<const Table>& table() const { return table_; }
    const std::vector<const Table::Column*>& columns() const { return columns_; }

    /// Between the table's rows and the lines in which they are shown.
    size_t rowIn(int line) const { return order_[line]; }
    int lineOf(size_t row) const { return int(std::ranges::find(order_, row) - order_.begin()); }
    int sortedColumn() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(order_.size()); }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(columns_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    std::shared_ptr<const Table> table_;
    std::vector<const Table::Column*> columns_;
    std::vector<size_t> order_;
    std::string sortedBy_ = "label";
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

} // namespace reticle::ui
