#pragma once

#include <QPainter>
#include <QWidget>
#include <span>

#include "core/base/sample_type.h"

namespace reticle::ui {

/// The frame of a plot: its ranges, its place in a widget, its grid and numbers.
struct Axes {
    /// That of the finite values; never empty.
    static Interval spanOf(std::span<const double> values);
    static Interval withMargin(const Interval& span);

    /// Leaves room for the numbers.
    void fitInto(const QWidget& widget);
    QPointF placeOf(double x, double y) const;
    QPointF valuesAt(QPointF place) const;
    void paint(QPainter& painter, double leastStepUp = 0) const;

    Interval across{0, 1}, up{0, 1};
    QRectF area;
};

} // namespace reticle::ui
