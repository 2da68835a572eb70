#pragma once

#include "ui/editors/editor.h"

namespace reticle::ui {

/// The points of a curve of opacity over a histogram, or the stops of a colour ramp.
class CurveEditor : public Editor {
    Q_OBJECT

public:
    CurveEditor(const Parameter& parameter, Document& document);

    void display(const Hints& hints) override;
    bool isWide() const override { return true; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void movePoint(size_t index, const Curve::Point& to);
    void shiftAll(double by);
    void remove(size_t index);
    void askForColour(size_t index);

    void paintAxis(QPainter& painter) const;
    void paintOpacity(QPainter& painter) const;
    void paintColours(QPainter& painter) const;
    QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -6, colours_ ? -6 : -4 - fontMetrics().height()); }
    QPointF placeOf(const Curve::Point& point) const;
    Curve::Point pointAt(QPointF place) const;
    std::optional<size_t> pointNear(QPointF place) const;

    Document& document_;
    bool colours_;
    Curve curve_;
    Curve tints_;
    Interval span_;
    Histogram histogram_;
    size_t current_ = 0; ///< The point that the keys move.
    bool held_ = false;
    double pointer_ = 0; ///< Its x, during a drag.
};

} // namespace reticle::ui
