#pragma once

#include <QPainter>

#include "core/measure/chart.h"

namespace reticle::ui {

/// A chart, laid out. All its sizes follow the font's, so it looks alike on the screen and in a figure.
class ChartPainter {
public:
    /// A replicate or an object, as it is drawn.
    struct Dot {
        QPointF place;
        const Chart::Group* group;
        const Chart::Point* point;
        bool isObject;
    };

    /// The chart must outlive it.
    ChartPainter(const Chart& chart, const QRectF& place, const QFont& font);

    void paint(QPainter& painter, const QColor& ink) const;
    /// The replicates come last, and so lie on top.
    const std::vector<Dot>& dots() const { return dots_; }

private:
    void findRange();
    void layOutPlaces();
    void layOutDots();
    double xOf(const Chart::Group& group) const;
    double yOf(double value) const { return area_.bottom() - area_.height() * (value - range_.low) / range_.width(); }
    QColor colourOf(const Chart::Group& group) const;

    void paintAxes(QPainter& painter) const;
    void paintPlaces(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintBox(QPainter& painter, const Chart::Group& group) const;
    void paintViolin(QPainter& painter, const Chart::Group& group) const;
    void paintLines(QPainter& painter) const;
    void paintPs(QPainter& painter) const;

    const Chart& chart_;
    QFont font_;
    QFontMetricsF metrics_;
    double em_;
    QRectF place_, area_;
    Interval range_;
    QStringList places_, colours_;
    std::map<std::string, double> xs_; ///< Of each place.
    double width_ = 0;                 ///< The room of one group.
    bool turnsLabels_ = false, isLogarithmic_ = false;
    std::vector<Dot> dots_;
};

} // namespace reticle::ui
