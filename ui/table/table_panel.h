#pragma once

#include <QLabel>
#include <QToolButton>

#include "ui/table/plot_panel.h"
#include "ui/table/table_view.h"

namespace reticle::ui {

/// The table that goes with the view, its count and its plot. An object chosen in any of them, or on the canvas,
/// is marked in all.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(Document& document, RenderScheduler& scheduler);

    /// The count, for the dock's title bar.
    QWidget* heading() const { return heading_; }
    void chooseColumns();
    /// Marks this object as soon as the table is there.
    void seek(double label);

    QSize sizeHint() const override { return {600, 14 * fontMetrics().height()}; }

private:
    void follow();
    void showOutdated();
    void say(const QString& count, const QString& remark);
    QString summary() const;
    /// Those that say something of this image.
    Columns offeredColumns(const Table& table) const;
    void choose(size_t row);
    void mark(std::optional<size_t> row);
    void showMark();

    Document& document_;
    const RenderScheduler& scheduler_;
    TableView* view_ = new TableView("rows", tr("Measurements"), TableView::Totals::Shown);
    TableModel& model_ = view_->model();
    PlotPanel* plot_;
    QWidget* heading_ = new QWidget;
    QLabel *count_, *remark_;
    QToolButton* label_;
    ColumnChoice choice_;
    std::optional<double> sought_;
    QTimer outdatedSoon_;
};

} // namespace reticle::ui
