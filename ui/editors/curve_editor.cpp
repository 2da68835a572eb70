#include "ui/editors/curve_editor.h"

#include <QColorDialog>
#include <QMouseEvent>
#include <QPainter>

#include "core/limits.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QColor colourOf(const Triple& rgb) {
    return QColor::fromRgbF(float(rgb[0]), float(rgb[1]), float(rgb[2]));
}

double rounded(double share) {
    return std::round(std::clamp(share, 0.0, 1.0) * 1000) / 1000;
}

} // namespace

CurveEditor::CurveEditor(const Parameter& parameter, Document& document)
    : document_(document), colours_(parameter.kind == Kind::ColourCurve) {
    setAccessibleName(translated(parameter.label));
    setFixedHeight(colours_ ? 32 : 84);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainToolTip(colours_ ? tr("Click to add a stop, double-click to colour it, right-click to remove it.")
                                     : tr("Click to add a point, drag to move it, right-click to remove it.")));
}

void CurveEditor::display(const Value& value, const Hints&) {
    if (const auto* curve = std::get_if<Curve>(&value); curve && !held_) curve_ = *curve;
    update();
}

void CurveEditor::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintWell(painter, rect());
    if (curve_.points.empty()) return;
    if (colours_)
        paintColours(painter);
    else
        paintOpacity(painter);
    for (const Curve::Point& point : curve_.points) {
        painter.setPen(QPen(colours_ ? QColor(Qt::black) : theme.accent, 1.5));
        painter.setBrush(colours_ ? colourOf(point.value) : theme.text);
        painter.drawEllipse(placeOf(point), 4.5, 4.5);
    }
}

void CurveEditor::paintOpacity(QPainter& painter) const {
    QPolygonF line{placeOf({0, curve_.points.front().value})};
    for (const Curve::Point& point : curve_.points) line << placeOf(point);
    line << placeOf({1, curve_.points.back().value});
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Theme::current().accent, 55));
    painter.drawPolygon(QPolygonF(line) << plot().bottomRight() << plot().bottomLeft());
    painter.setPen(QPen(Theme::current().accent, 1.5));
    painter.drawPolyline(line);
}

void CurveEditor::paintColours(QPainter& painter) const {
    QLinearGradient ramp(plot().topLeft(), plot().topRight());
    for (const Curve::Point& point : curve_.points) ramp.setColorAt(point.position, colourOf(point.value));
    painter.fillRect(plot(), ramp);
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (curve_.points.empty()) return;
    auto& points = curve_.points;
    const auto near = pointNear(event->position());
    if (event->button() == Qt::RightButton) {
        if (!near || points.size() == 1) return;
        points.erase(points.begin() + Index(*near));
        Q_EMIT edited(curve_);
        return;
    }
    document_.beginGesture();
    held_ = near;
    if (near || points.size() == limits::curvePoints) return;
    const Curve::Point added = pointAt(event->position());
    const auto place =
        points.insert(std::ranges::upper_bound(points, added.position, {}, &Curve::Point::position), added);
    held_ = place - points.begin();
    Q_EMIT edited(curve_);
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!held_) return;
    auto& points = curve_.points;
    const size_t i = *held_;
    const Curve::Point to = pointAt(event->position());
    points[i].position =
        std::clamp(to.position, i > 0 ? points[i - 1].position : 0, i + 1 < points.size() ? points[i + 1].position : 1);
    if (!colours_) points[i].value = to.value;
    Q_EMIT edited(curve_);
}

void CurveEditor::mouseReleaseEvent(QMouseEvent*) {
    held_.reset();
    document_.endGesture();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto near = pointNear(event->position());
    if (!colours_ || !near) return;
    auto* dialog = new QColorDialog(colourOf(curve_.points[*near].value), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, curve = curve_, stop = *near](const QColor& colour) mutable {
                curve.points[stop].value = {rounded(colour.redF()), rounded(colour.greenF()), rounded(colour.blueF())};
                Q_EMIT edited(curve);
            });
    dialog->open();
}

// The height is the root of the opacity: small opacities add up along a ray, so they need the most room.
QPointF CurveEditor::placeOf(const Curve::Point& point) const {
    const double height = colours_ ? 0.5 : std::sqrt(point.value[0]);
    return {plot().left() + point.position * plot().width(), plot().bottom() - height * plot().height()};
}

Curve::Point CurveEditor::pointAt(QPointF place) const {
    const double position = rounded((place.x() - plot().left()) / plot().width());
    const double height = std::max((plot().bottom() - place.y()) / plot().height(), 0.0);
    return {position, colours_ ? curve_.at(position) : Triple{rounded(height * height)}};
}

std::optional<size_t> CurveEditor::pointNear(QPointF place) const {
    const auto distance = [&](const Curve::Point& point) {
        const QPointF apart = placeOf(point) - place;
        return std::hypot(apart.x(), colours_ ? 0 : apart.y());
    };
    const auto nearest = std::ranges::min_element(curve_.points, {}, distance);
    if (nearest == curve_.points.end() || distance(*nearest) > 9) return std::nullopt;
    return nearest - curve_.points.begin();
}

} // namespace reticle::ui
