#pragma once

#include <QAbstractTableModel>

#include "core/operation/table.h"

namespace reticle::ui {

using Columns = std::vector<const Table::Column*>;

QString headingOf(const Table::Column& column);
Columns allColumnsOf(const Table& table);

/// Shows a table without copying it: a cell becomes text only when it is seen.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The rows stay sorted by the column of the same name. The cells of `shaded` are coloured by their values.
    void setTable(std::shared_ptr<const Table> table, Columns columns, const Table::Column* shaded = nullptr);
    const std::shared_ptr<const Table>& table() const { return table_; }
    const Columns& columns() const { return columns_; }

    /// Between the table's rows and the lines in which they are shown.
    size_t rowIn(int line) const { return order_[line]; }
    int lineOf(size_t row) const { return int(std::ranges::find(order_, row) - order_.begin()); }
    /// -1 while the rows are in the table's own order.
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
    Columns columns_;
    const Table::Column* shaded_ = nullptr;
    Interval shadedSpan_;
    std::vector<size_t> order_;
    std::string sortedBy_;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

} // namespace reticle::ui
