#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "ui/experiment/chart_view.h"
#include "ui/experiment/plate_map.h"
#include "ui/experiment/plot_controls.h"
#include "ui/table/table_view.h"

namespace reticle::ui {

/// The results of all images: a plate map or a table, beside the plot. A click on any of them opens its image.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    /// `imageAction` is offered in the list of images, and `plotActions` beside the plot.
    ExperimentPanel(Document& document, ExperimentList& list, ExperimentResults& results, QAction* imageAction,
                    const QList<QAction*>& plotActions);

    /// The counts and the progress, for the dock's title bar.
    QWidget* heading() const { return heading_; }
    QSize sizeHint() const override { return {600, 14 * fontMetrics().height()}; }

private:
    enum Tab { Plate, Images, Objects, Summary, Tests };

    void showEvent(QShowEvent*) override { showResults(); }
    QWidget* makeTabs();
    void makeHeading();
    void showList();
    void showResults();
    void showProgress();
    QString counts() const;
    QString remark() const;
    void openRow(const TableView& view, size_t row);

    const Document& document_;
    ExperimentList& list_;
    ExperimentResults& results_;
    PlotControls* controls_;
    PlateMap* plate_;
    ChartView* chart_ = new ChartView;
    TableView *images_ = new TableView("images", tr("Images")), *objects_ = new TableView("allObjects", tr("Objects")),
              *summary_ = new TableView("summary", tr("Summary")), *tests_ = new TableView("tests", tr("Tests"));
    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* pages_ = new QStackedWidget;
    QWidget* heading_ = new QWidget;
    QLabel *counts_, *remark_;
    QProgressBar* progress_ = new QProgressBar;
    QToolButton* cancel_;
};

} // namespace reticle::ui
