#pragma once

#include "ui/editors/editor.h"

namespace reticle::ui {

/// The points of a curve of opacity, or the stops of a colour ramp: click to add, drag to move, right-click to remove.
class CurveEditor : public Editor {
    Q_OBJECT

public:
    CurveEditor(const Parameter& parameter, Document& document);

    void display(const Value& value, const Hints& hints) override;
    bool isWide() const override { return true; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    void paintOpacity(QPainter& painter) const;
    void paintColours(QPainter& painter) const;
    QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }
    QPointF placeOf(const Curve::Point& point) const;
    Curve::Point pointAt(QPointF place) const;
    std::optional<size_t> pointNear(QPointF place) const;

    Document& document_;
    bool colours_;
    Curve curve_;
    std::optional<size_t> held_;
};

} // namespace reticle::ui
