#pragma once

#include <QWidget>

#include "core/experiment/experiment_summary.h"
#include "ui/paint/chart_painter.h"

namespace reticle::ui {

/// An experiment's plot, whose points can be clicked.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    void display(std::shared_ptr<const ExperimentSummary> summary);
    std::vector<ChartPainter::Dot> dots() const {
        return summary_ ? layOut().dots() : std::vector<ChartPainter::Dot>();
    }

Q_SIGNALS:
    void chosen(const reticle::ExperimentSummary::Origin& origin);

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    ChartPainter layOut() const { return {summary_->chart, QRectF(rect()).adjusted(2, 2, -2, -2), font()}; }
    std::optional<ChartPainter::Dot> dotNear(QPointF place) const;

    std::shared_ptr<const ExperimentSummary> summary_;
};

} // namespace reticle::ui
