#include "ui/style/axes.h"

#include "ui/paint/ticks.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

Interval Axes::spanOf(std::span<const double> values) {
    Interval span{HUGE_VAL, -HUGE_VAL};
    for (const double value : values)
        if (std::isfinite(value)) span = {std::min(span.low, value), std::max(span.high, value)};
    if (span.low > span.high) return {0, 1};
    const double room = span.width() > 0 ? 0 : std::max(1.0, std::abs(span.low) / 1000);
    return {span.low - room, span.high + room};
}

Interval Axes::withMargin(const Interval& span) {
    return {span.low - span.width() / 25, span.high + span.width() / 25};
}

void Axes::fitInto(const QWidget& widget) {
    const QFontMetrics metrics = widget.fontMetrics();
    // A number that is cut reads as another.
    const auto widthOf = [&](const Interval& span) {
        const double step = roundStep(span.width() / 10);
        const auto near = [&](double end) {
            return metrics.horizontalAdvance(shortText(std::round(end / step) * step, span.width()) + '0');
        };
        return std::max({near(span.low), near(span.high), metrics.horizontalAdvance("00000")});
    };
    area = QRectF(widget.rect()).adjusted(widthOf(up) + 8, 8, -widthOf(across) / 2.0, -metrics.height() - 6);
}

QPointF Axes::placeOf(double x, double y) const {
    return {area.left() + area.width() * (x - across.low) / across.width(),
            area.bottom() - area.height() * (y - up.low) / up.width()};
}

QPointF Axes::valuesAt(QPointF place) const {
    return {across.low + across.width() * (place.x() - area.left()) / area.width(),
            up.low + up.width() * (area.bottom() - place.y()) / area.height()};
}

void Axes::paint(QPainter& painter, double leastStepUp) const {
    const Theme& theme = Theme::current();
    const double text = painter.fontMetrics().height();
    painter.fillRect(area, theme.field);
    const auto tick = [&](const QLineF& line, const QRectF& place, int alignment, const QString& words) {
        painter.setPen(theme.line);
        painter.drawLine(line);
        painter.setPen(theme.quiet);
        painter.drawText(place, alignment | Qt::TextDontClip, words);
    };
    for (const double x : ticksOf(across, area.width() / (3.5 * text))) {
        const QLineF line(placeOf(x, up.low), placeOf(x, up.high));
        tick(line, {line.x1(), area.bottom() + 3, 0, text}, Qt::AlignHCenter, shortText(x, across.width()));
    }
    for (const double y : ticksOf(up, area.height() / (1.6 * text), leastStepUp)) {
        const QLineF line(placeOf(across.low, y), placeOf(across.high, y));
        tick(line, {0, line.y1() - text / 2, area.left() - 5, text}, Qt::AlignRight, shortText(y, up.width()));
    }
}

} // namespace reticle::ui
