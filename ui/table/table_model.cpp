#include "ui/table/table_model.h"

#include <numeric>
#include <ranges>

#include "ui/text.h"

namespace reticle::ui {
namespace {

auto numbersOf(const Table::Column& column) {
    return column.values | std::views::filter([](double value) { return !std::isnan(value); });
}

} // namespace

QString headingOf(const Table::Column& column) {
    return QString::fromStdString(column.unit.empty() ? column.name : column.name + " (" + column.unit + ')');
}

double meanOf(const Table::Column& column) {
    auto numbers = numbersOf(column);
    return std::accumulate(numbers.begin(), numbers.end(), 0.0) / double(std::ranges::distance(numbers));
}

double totalOf(const Table::Column& column) {
    return std::accumulate(column.values.begin(), column.values.end(), 0.0);
}

void TableModel::setTable(std::shared_ptr<const Table> table, bool flat) {
    beginResetModel();
    table_ = std::move(table);
    columns_.clear();
    if (table_)
        for (const Table::Column& column : table_->columns) {
            const std::string& name = column.name;
            const bool alongZ = name == "z" || name == "box_z" || name == "box_depth";
            const bool isConstant = name == fileAttribute || name == "unit" || name == "t";
            if (table_->isSummary || (!isConstant && !(flat && alongZ))) columns_.push_back(&column);
        }
    arrange();
    endResetModel();
}

int TableModel::sortedColumn() const {
    const auto found = std::ranges::find(columns_, sortedBy_, &Table::Column::name);
    return found == columns_.end() ? 0 : int(found - columns_.begin());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const Table::Column& column = *columns_[index.column()];
    const double value = column.values[rowIn(index.row())];
    if (role == Qt::DisplayRole && (column.words || std::isnan(value)))
        return QString::fromStdString(column.textAt(rowIn(index.row())));
    switch (role) {
    case Qt::DisplayRole: return shortText(value);
    case Qt::ToolTipRole: return plainToolTip(QString::fromStdString(column.textAt(rowIn(index.row()))));
    case Qt::TextAlignmentRole: return int(Qt::AlignRight | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount()) return {};
    if (role == Qt::ToolTipRole) return plainToolTip(translated(columns_[section]->help));
    return role == Qt::DisplayRole ? headingOf(*columns_[section]) : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount()) return;
    beginResetModel();
    sortedBy_ = columns_[column]->name;
    direction_ = order;
    arrange();
    endResetModel();
}

void TableModel::arrange() {
    order_.resize(table_ ? table_->rows() : 0);
    std::iota(order_.begin(), order_.end(), 0);
    if (order_.empty() || (sortedColumn() == 0 && direction_ == Qt::AscendingOrder)) return;
    const std::vector<double>& values = columns_[sortedColumn()]->values;
    const double sign = direction_ == Qt::AscendingOrder ? 1 : -1;
    // NaN comes last either way.
    const auto numbersEnd =
        std::ranges::stable_partition(order_, [&](size_t row) { return !std::isnan(values[row]); }).begin();
    std::ranges::stable_sort(order_.begin(), numbersEnd, {}, [&](size_t row) { return sign * values[row]; });
}

} // namespace reticle::ui
