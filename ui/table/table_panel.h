#pragma once

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include "ui/model/render_scheduler.h"
#include "ui/table/plot.h"
#include "ui/table/table_view.h"

namespace reticle::ui {

/// The table that goes with the view, its count and its plot. An object chosen in any of them, or on the canvas,
/// is marked in all.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(Document& document, const RenderScheduler& scheduler);

    QSize sizeHint() const override { return {600, 15 * fontMetrics().height()}; }

private:
    QWidget* makePlot();
    void follow();
    void showOutdated();
    QString summary() const;
    void listColumns();
    /// The columns of numbers.
    std::vector<const Table::Column*> plotted() const;
    void showPlot();
    void choose(size_t row);
    void mark(std::optional<size_t> row);
    void showMark();

    Document& document_;
    const RenderScheduler& scheduler_;
    TableModel* model_ = new TableModel(this);
    TableView* view_ = new TableView(*model_);
    Plot* plot_ = new Plot;
    QLabel* count_;
    QToolButton* label_;
    QComboBox *across_, *up_;
    QTimer outdatedSoon_;
};

} // namespace reticle::ui
