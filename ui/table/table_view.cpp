#include "ui/table/table_view.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "core/export/table_export.h"
#include "ui/text.h"

namespace reticle::ui {

TableView::TableView(TableModel& model) : model_(model) {
    const int lineHeight = fontMetrics().height() + 5;
    for (QTableView* view : std::initializer_list<QTableView*>{rows_, totals_}) {
        view->verticalHeader()->hide();
        view->verticalHeader()->setMinimumSectionSize(lineHeight);
        view->verticalHeader()->setDefaultSectionSize(lineHeight);
        view->setShowGrid(false);
        view->setWordWrap(false);
        view->setTabKeyNavigation(false);
        view->setEditTriggers(QAbstractItemView::NoEditTriggers);
        view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // Both keep room for it, so that their columns line up.
        view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    }
    rows_->setObjectName("rows");
    rows_->setAccessibleName(tr("Measurements"));
    rows_->setModel(&model);
    rows_->setSelectionBehavior(QAbstractItemView::SelectRows);
    rows_->setSelectionMode(QAbstractItemView::SingleSelection);
    rows_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    rows_->horizontalHeader()->setHighlightSections(false);
    rows_->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    rows_->setSortingEnabled(true);
    rows_->setContextMenuPolicy(Qt::ActionsContextMenu);
    rows_->addAction(tr("Copy the Table"), QKeySequence::Copy, this, &TableView::copy)
        ->setShortcutContext(Qt::WidgetShortcut);
    totals_->setObjectName("totals");
    totals_->setAccessibleName(tr("Totals and means"));
    totals_->setProperty("look", "totals");
    totals_->horizontalHeader()->hide();
    totals_->setSelectionMode(QAbstractItemView::NoSelection);
    totals_->setFocusPolicy(Qt::NoFocus);
    totals_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    totals_->setFixedHeight(2 * lineHeight + 11);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(rows_);
    column->addWidget(totals_);

    connect(rows_->horizontalScrollBar(), &QScrollBar::valueChanged, totals_->horizontalScrollBar(),
            &QScrollBar::setValue);
    connect(totals_->horizontalScrollBar(), &QScrollBar::valueChanged, rows_->horizontalScrollBar(),
            &QScrollBar::setValue);
    connect(rows_->horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int section, int, int width) { totals_->setColumnWidth(section, width); });
    connect(&model, &TableModel::modelReset, this, &TableView::fit);
    connect(rows_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!selecting_ && !now.empty()) Q_EMIT chosen(model_.rowIn(now.front().top()));
    });
}

void TableView::select(std::optional<size_t> row) {
    const QScopedValueRollback quiet(selecting_, true);
    if (!row) {
        rows_->clearSelection();
        return;
    }
    const int across = rows_->horizontalScrollBar()->value();
    rows_->setCurrentIndex(model_.index(model_.lineOf(*row), std::max(rows_->currentIndex().column(), 0)));
    rows_->horizontalScrollBar()->setValue(across);
}

void TableView::fit() {
    QStringList headings;
    totals_->setColumnCount(model_.columnCount());
    for (int index = 0; const Table::Column* column : model_.columns()) {
        headings << headingOf(*column);
        QStringList cells{column->adds ? shortText(totalOf(*column)) : QString(),
                          column->values.empty() || column->words || column->name == "parent"
                              ? QString()
                              : shortText(meanOf(*column))};
        if (index == 0 && (column->words || column->name == "label")) cells = {tr("Total"), tr("Mean")};
        int width = fontMetrics().horizontalAdvance(headings.back()) + 12;
        for (int line = 0; line < 2; ++line) {
            totals_->setItem(line, index, new QTableWidgetItem(cells[line]));
            totals_->item(line, index)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        // A number that is cut reads as another. Widths only grow, so the columns stand still during a drag.
        for (const QString& text : cells + QStringList{"0.00000"})
            width = std::max(width, fontMetrics().horizontalAdvance(text));
        for (const std::string& word : column->words.value_or(std::vector<std::string>()))
            width = std::max(width, std::min(fontMetrics().horizontalAdvance(QString::fromStdString(word)), 240));
        const bool same = headings_.value(index) == headings.back();
        rows_->setColumnWidth(index, std::max(width + 14, same ? totals_->columnWidth(index) : 0));
        totals_->setColumnWidth(index, rows_->columnWidth(index));
        ++index;
    }
    headings_ = headings;
    const QSignalBlocker quiet(rows_->horizontalHeader());
    rows_->horizontalHeader()->setSortIndicator(model_.sortedColumn(), rows_->horizontalHeader()->sortIndicatorOrder());
}

void TableView::copy() const {
    QStringList headings;
    for (const QString& heading : headings_) headings << QString::fromStdString(csvText(heading.toStdString()));
    QString text = headings.join('\t');
    for (int line = 0; line < model_.rowCount(); ++line)
        for (const Table::Column* column : model_.columns())
            text += (column == model_.columns().front() ? '\n' : '\t') +
                    (column->words ? QString::fromStdString(csvText(column->textAt(model_.rowIn(line))))
                                   : sampleText(column->values[model_.rowIn(line)], SampleType::Float64));
    QGuiApplication::clipboard()->setText(text + '\n');
}

} // namespace reticle::ui
