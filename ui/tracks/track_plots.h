#pragma once

#include <QWidget>

#include "core/operation/table.h"
#include "ui/style/axes.h"

namespace reticle::ui {

/// A track's course in a plot, as points of a time point and a value.
struct TrackLine {
    QPolygonF points;
    std::optional<QPointF> origin; ///< The end of its parent's line.
};
/// By track.
using TrackLines = std::map<double, TrackLine>;

/// These take the rows of all time points, in their order.
TrackLines linesOf(const Table& table, const Table::Column& values);
/// Each track gets a height of its own, between those of its daughters.
TrackLines lineageOf(const Table& tracks);

/// A line for each track, over time, in its label's colour.
class TrackPlot : public QWidget {
    Q_OBJECT

public:
    /// Without a `scale`, the heights mean nothing.
    TrackPlot(const QString& name, bool hasScale);

    /// Along x, a time point is so long.
    void display(TrackLines lines, double interval);
    void mark(std::optional<double> track, Index time);
    const TrackLines& lines() const { return lines_; }
    QPointF placeOf(QPointF point) const { return axes_.placeOf(point.x() * interval_, point.y()); }

Q_SIGNALS:
    void chosen(double track, reticle::Index time);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintLine(QPainter& painter, const TrackLine& line) const;

    bool hasScale_;
    TrackLines lines_;
    double interval_ = 1;
    std::optional<double> marked_;
    Index time_ = 0;
    Axes axes_;
};

} // namespace reticle::ui
