#include "ui/editors/curve_editor.h"

#include <QColorDialog>
#include <QMouseEvent>
#include <QPainter>

#include "core/base/limits.h"
#include "ui/style/histogram_shape.h"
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

QLinearGradient rampOf(const Curve& colours, const QRectF& plot, int alpha) {
    QLinearGradient ramp(plot.topLeft(), plot.topRight());
    for (const Curve::Point& point : colours.points)
        ramp.setColorAt(point.position, withAlpha(colourOf(point.value), alpha));
    return ramp;
}

} // namespace

CurveEditor::CurveEditor(const Parameter& parameter, Document& document)
    : document_(document), colours_(parameter.kind == Kind::ColourCurve) {
    setAccessibleName(translated(parameter.label));
    setFixedHeight(colours_ ? 30 : 140);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainToolTip(colours_ ? tr("Click to add a stop, double-click to colour it, right-click to remove it.")
                                     : tr("Click to add a point, drag to move it, right-click to remove it. With "
                                          "Shift, all of them move. Behind them is the volume's histogram.")));
}

void CurveEditor::display(const Hints& hints) {
    if (const auto* curve = std::get_if<Curve>(&hints.value); curve && !held_) curve_ = *curve;
    if (current_ >= curve_.points.size()) current_ = 0;
    // What was known stays while it is found anew, or the plot would blink.
    if (hints.histogram) histogram_ = *hints.histogram;
    if (hints.span.width() > 0) span_ = hints.span;
    if (!hints.colours.points.empty()) tints_ = hints.colours;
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
        const double radius = hasFocus() && &point == &curve_.points[current_] ? 6 : 4.5;
        painter.drawEllipse(placeOf(point), radius, radius);
    }
}

void CurveEditor::paintAxis(QPainter& painter) const {
    if (span_.width() <= 0) return;
    const auto valueAt = [this](double position) {
        return shortText(span_.low + position * span_.width(), span_.width());
    };
    const QRectF labels(plot().bottomLeft(), QPointF(plot().right(), height() - 1));
    painter.setPen(Theme::current().quiet);
    painter.drawText(labels, Qt::AlignLeft | Qt::AlignBottom, valueAt(0));
    painter.drawText(labels, Qt::AlignRight | Qt::AlignBottom, valueAt(1));
    const Curve::Point& point = curve_.points[current_];
    painter.drawText(
        labels, Qt::AlignHCenter | Qt::AlignBottom,
        hasFocus() ? tr("%1 at %2").arg(shortText(point.value[0]), valueAt(point.position)) : valueAt(0.5));
}

void CurveEditor::paintOpacity(QPainter& painter) const {
    QPolygonF line{placeOf({0, curve_.points.front().value})};
    for (const Curve::Point& point : curve_.points) line << placeOf(point);
    line << placeOf({1, curve_.points.back().value});
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Theme::current().quiet, 110));
    painter.drawPolygon(outlineOf(histogram_, span_, plot()));
    painter.setBrush(rampOf(tints_, plot(), 130));
    painter.drawPolygon(QPolygonF(line) << plot().bottomRight() << plot().bottomLeft());
    painter.setPen(QPen(Theme::current().accent, 1.5));
    painter.drawPolyline(line);
    paintAxis(painter);
}

void CurveEditor::paintColours(QPainter& painter) const {
    painter.fillRect(plot(), rampOf(curve_, plot(), 255));
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (curve_.points.empty()) return;
    auto& points = curve_.points;
    const auto near = pointNear(event->position());
    if (event->button() == Qt::RightButton) {
        if (near) remove(*near);
        return;
    }
    if (!near && points.size() == limits::curvePoints) return;
    document_.beginGesture();
    held_ = true;
    pointer_ = event->position().x();
    current_ = near.value_or(current_);
    update();
    if (near || event->modifiers().testFlag(Qt::ShiftModifier)) return;
    const Curve::Point added = pointAt(event->position());
    const auto place =
        points.insert(std::ranges::upper_bound(points, added.position, {}, &Curve::Point::position), added);
    current_ = place - points.begin();
    Q_EMIT edited(curve_);
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!held_) return;
    const double by = event->position().x() - std::exchange(pointer_, event->position().x());
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        shiftAll(by / plot().width());
    else
        movePoint(current_, pointAt(event->position()));
}

void CurveEditor::mouseReleaseEvent(QMouseEvent*) {
    held_ = false;
    document_.endGesture();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto near = pointNear(event->position()); near && colours_) askForColour(*near);
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (curve_.points.empty()) {
        event->ignore();
    } else if (!arrow.isNull()) {
        movePoint(current_, pointAt(placeOf(curve_.points[current_]) + 3 * arrow));
    } else if (key == Qt::Key_Space) {
        current_ = (current_ + 1) % curve_.points.size();
        update();
    } else if (key == Qt::Key_Delete) {
        remove(current_);
    } else if (key == Qt::Key_Return && colours_) {
        askForColour(current_);
    } else {
        Editor::keyPressEvent(event);
    }
}

void CurveEditor::movePoint(size_t index, const Curve::Point& to) {
    auto& points = curve_.points;
    points[index].position = std::clamp(to.position, index > 0 ? points[index - 1].position : 0,
                                        index + 1 < points.size() ? points[index + 1].position : 1);
    if (!colours_) points[index].value = to.value;
    Q_EMIT edited(curve_);
}

void CurveEditor::shiftAll(double by) {
    for (Curve::Point& point : curve_.points) point.position = rounded(point.position + by);
    Q_EMIT edited(curve_);
}

void CurveEditor::remove(size_t index) {
    if (curve_.points.size() == 1) return;
    curve_.points.erase(curve_.points.begin() + Index(index));
    current_ = 0;
    Q_EMIT edited(curve_);
}

void CurveEditor::askForColour(size_t index) {
    auto* dialog = new QColorDialog(colourOf(curve_.points[index].value), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, curve = curve_, index](const QColor& colour) mutable {
        curve.points[index].value = {rounded(colour.redF()), rounded(colour.greenF()), rounded(colour.blueF())};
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
