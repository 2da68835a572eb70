#include "ui/table/table_model.h"

#include <numeric>

#include "core/base/text.h"
#include "ui/style/axes.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

/// Numbers that sort as a column's texts do.
std::vector<double> ranksOf(const Table::Column& column) {
    std::vector<std::string> sorted = *column.words;
    std::ranges::sort(sorted, naturallyBefore);
    std::vector<double> ranks = column.values;
    std::vector<double> ofWord;
    for (const std::string& word : *column.words)
        ofWord.push_back(double(std::ranges::lower_bound(sorted, word, naturallyBefore) - sorted.begin()));
    for (double& rank : ranks) rank = std::isnan(rank) ? rank : ofWord[size_t(rank)];
    return ranks;
}

} // namespace

QString headingOf(const Table::Column& column) {
    return QString::fromStdString(column.heading());
}

Columns allColumnsOf(const Table& table) {
    Columns columns;
    for (const Table::Column& column : table.columns) columns.push_back(&column);
    return columns;
}

void TableModel::setTable(std::shared_ptr<const Table> table, Columns columns, const Table::Column* shaded) {
    beginResetModel();
    table_ = std::move(table);
    columns_ = std::move(columns);
    shaded_ = shaded;
    if (shaded) shadedSpan_ = Axes::spanOf(shaded->values);
    arrange();
    endResetModel();
}

int TableModel::sortedColumn() const {
    const auto found = std::ranges::find(columns_, sortedBy_, &Table::Column::name);
    return found == columns_.end() ? -1 : int(found - columns_.begin());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const Table::Column& column = *columns_[index.column()];
    const double value = column.values[rowIn(index.row())];
    if (role == Qt::DisplayRole && (column.words || std::isnan(value)))
        return QString::fromStdString(column.textAt(rowIn(index.row())));
    if (&column == shaded_ && std::isfinite(value) && (role == Qt::BackgroundRole || role == Qt::ForegroundRole)) {
        const QColor shade = shadeOf(value, shadedSpan_);
        return role == Qt::BackgroundRole ? shade : QColor(qGray(shade.rgb()) > 130 ? Qt::black : Qt::white);
    }
    switch (role) {
    case Qt::DisplayRole: return shortText(value);
    case Qt::ToolTipRole: return plainToolTip(QString::fromStdString(column.textAt(rowIn(index.row()))));
    case Qt::TextAlignmentRole: return int((column.words ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount()) return {};
    if (role == Qt::TextAlignmentRole)
        return int((columns_[section]->words ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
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
    if (order_.empty() || sortedColumn() < 0) return;
    const Table::Column& column = *columns_[sortedColumn()];
    const std::vector<double> values = column.holdsClasses() ? ranksOf(column) : numbersOf(column);
    const double sign = direction_ == Qt::AscendingOrder ? 1 : -1;
    // NaN comes last either way.
    const auto numbersEnd =
        std::ranges::stable_partition(order_, [&](size_t row) { return !std::isnan(values[row]); }).begin();
    std::ranges::stable_sort(order_.begin(), numbersEnd, {}, [&](size_t row) { return sign * values[row]; });
}

} // namespace reticle::ui
