#include "ui/table/table_view.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "core/base/text.h"
#include "core/export/table_export.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

void link(QScrollBar* first, QScrollBar* second) {
    QObject::connect(first, &QScrollBar::valueChanged, second, &QScrollBar::setValue);
    QObject::connect(second, &QScrollBar::valueChanged, first, &QScrollBar::setValue);
}

} // namespace

TableView::TableView(const QString& name, const QString& title, Totals totals) : hasTotals_(totals == Totals::Shown) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setColumnStretch(1, 1);
    for (int index = 0; QTableView* view : std::initializer_list<QTableView*>{pinned_, rows_, pinnedTotals_, totals_}) {
        setUp(*view);
        view->setAccessibleName(index < 2 ? title : tr("Totals and means"));
        // Neighbours keep room for the same scroll bars, so that their rows and columns line up.
        view->setVerticalScrollBarPolicy(index % 2 == 1 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        view->setHorizontalScrollBarPolicy(hasTotals_ == (index >= 2) ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        if (view != rows_) view->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(view, index / 2, index % 2);
        ++index;
    }
    rows_->setObjectName(name);
    pinned_->setObjectName(name + " pinned");
    pinned_->setFocusProxy(rows_);
    for (QTableView* view : {pinned_, static_cast<QTableView*>(pinnedTotals_)})
        view->horizontalScrollBar()->setEnabled(false);
    for (QTableView* view : {pinned_, rows_}) {
        view->setModel(model_);
        view->setSelectionBehavior(QAbstractItemView::SelectRows);
        view->setSelectionMode(QAbstractItemView::SingleSelection);
        view->horizontalHeader()->setHighlightSections(false);
        view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        view->setSortingEnabled(true);
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
    }
    auto* copying = new QAction(tr("Copy the Table"), this);
    copying->setShortcut(QKeySequence::Copy);
    copying->setShortcutContext(Qt::WidgetShortcut);
    connect(copying, &QAction::triggered, this, &TableView::copy);
    offer(copying);
    if (hasTotals_) totals_->setObjectName("totals");
    for (QTableWidget* view : {pinnedTotals_, totals_}) {
        view->setProperty("look", "totals");
        view->horizontalHeader()->hide();
        view->setSelectionMode(QAbstractItemView::NoSelection);
        view->setFixedHeight(2 * view->verticalHeader()->defaultSectionSize() + 11);
        view->setVisible(hasTotals_);
    }
    linkParts();
    fit();
}

void TableView::setUp(QTableView& view) {
    const int lineHeight = fontMetrics().height() + 3;
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(lineHeight);
    view.verticalHeader()->setDefaultSectionSize(lineHeight);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
}

void TableView::linkParts() {
    pinned_->setSelectionModel(rows_->selectionModel());
    link(rows_->horizontalScrollBar(), totals_->horizontalScrollBar());
    link(rows_->verticalScrollBar(), pinned_->verticalScrollBar());
    if (!hasTotals_) totals_->horizontalScrollBar()->blockSignals(true);
    connect(rows_->horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int section, int, int width) { totals_->setColumnWidth(section, width); });
    pinned_->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(model_, &TableModel::modelReset, this, &TableView::fit);
    connect(rows_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!selecting_ && !now.empty()) Q_EMIT chosen(model_->rowIn(now.front().top()));
    });
}

void TableView::display(const std::shared_ptr<const Table>& table) {
    if (table != model_->table()) model_->setTable(table, table ? allColumnsOf(*table) : Columns());
}

void TableView::select(std::optional<size_t> row, bool scrolls) {
    const QScopedValueRollback quiet(selecting_, true);
    if (!row) {
        rows_->clearSelection();
        return;
    }
    const int across = rows_->horizontalScrollBar()->value(), down = rows_->verticalScrollBar()->value();
    const int column = std::min(std::max(rows_->currentIndex().column(), 1), model_->columnCount() - 1);
    rows_->setCurrentIndex(model_->index(model_->lineOf(*row), column));
    rows_->horizontalScrollBar()->setValue(across);
    if (!scrolls) rows_->verticalScrollBar()->setValue(down);
}

void TableView::offer(QAction* action) {
    for (QTableView* view : {pinned_, rows_}) view->addAction(action);
}

void TableView::fit() {
    constexpr size_t mostWordsMeasured = 200;
    const QFontMetrics metrics = fontMetrics();
    QStringList headings;
    totals_->setColumnCount(model_->columnCount());
    pinned_->setVisible(model_->columnCount() > 0);
    pinnedTotals_->setVisible(hasTotals_ && model_->columnCount() > 0);
    for (int index = 0; const Table::Column* column : model_->columns()) {
        headings << headingOf(*column);
        // A number that is cut reads as another. Widths only grow, so the columns stand still during a drag.
        int width =
            std::max({metrics.horizontalAdvance(headings.back()) + 12, hasTotals_ ? showTotals(index, *column) : 0,
                      metrics.horizontalAdvance(column->words ? ""
                                                : hasTotals_  ? "0.00000"
                                                              : "-0.000e-00")});
        for (size_t word = 0; column->words && word < std::min(column->words->size(), mostWordsMeasured); ++word)
            width = std::max(width, std::min(metrics.horizontalAdvance(QString::fromStdString((*column->words)[word])),
                                             index == 0                          ? 170
                                             : index + 1 < model_->columnCount() ? 240
                                                                                 : 1200));
        width = std::max(width + 14, headings_.value(index) == headings.back() ? totals_->columnWidth(index) : 0);
        for (QTableView* view : std::initializer_list<QTableView*>{pinned_, rows_, pinnedTotals_, totals_}) {
            const bool isPinned = view == pinned_ || view == pinnedTotals_;
            view->setColumnHidden(index, isPinned != (index == 0));
            view->setColumnWidth(index, width);
            if (isPinned && index == 0) view->setFixedWidth(width);
        }
        ++index;
    }
    headings_ = headings;
    const QHeaderView* sorted = (model_->sortedColumn() == 0 ? pinned_ : rows_)->horizontalHeader();
    for (const QTableView* view : {pinned_, rows_}) {
        const QSignalBlocker quiet(view->horizontalHeader());
        view->horizontalHeader()->setSortIndicator(model_->sortedColumn(), sorted->sortIndicatorOrder());
    }
}

int TableView::showTotals(int index, const Table::Column& column) {
    double total = 0, count = 0;
    for (const double value : column.values)
        if (!std::isnan(value)) std::tie(total, count) = std::pair(total + value, count + 1);
    QStringList cells{column.adds ? shortText(total) : QString(),
                      count == 0 || column.words || column.name == "parent" ? QString() : shortText(total / count)};
    if (index == 0 && (column.words || column.name == "label")) cells = {tr("Total"), tr("Mean")};
    int width = 0;
    for (int line = 0; const QString& text : cells) {
        auto* item = new QTableWidgetItem(text);
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        (index == 0 ? pinnedTotals_ : totals_)->setItem(line++, index, item);
        width = std::max(width, fontMetrics().horizontalAdvance(text));
    }
    return width;
}

void TableView::copy() const {
    QStringList headings;
    for (const QString& heading : headings_) headings << QString::fromStdString(csvText(heading.toStdString()));
    QString text = headings.join('\t');
    for (int line = 0; line < model_->rowCount(); ++line)
        for (const Table::Column* column : model_->columns()) {
            const std::string cell = column->textAt(model_->rowIn(line));
            text += (column == model_->columns().front() ? '\n' : '\t') +
                    QString::fromStdString(column->words && !parseNumber(cell) ? csvText(cell) : cell);
        }
    QGuiApplication::clipboard()->setText(text + '\n');
}

} // namespace reticle::ui
