#include "ui/display/histogram_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/style/histogram_shape.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

HistogramView::HistogramView(Document& document) : document_(document) {
    setAccessibleName(tr("Histogram"));
    setToolTip(
        plainToolTip(tr("This plane's values, with counts on a logarithmic scale. Drag a handle, or the space "
                        "between them.")));
    setFixedHeight(104);
    setMouseTracking(true);
}

void HistogramView::display(const Histogram& histogram, const Interval& range, const std::vector<Rgb>& colours,
                            const ChannelDisplay& shown) {
    histogram_ = histogram;
    range_ = range;
    colours_ = colours;
    shown_ = shown;
    // The axis holds still under a drag.
    if (grip_ == Grip::None && !histogram.counts.empty())
        axis_ = {std::min(histogram.range.low, range.low), std::max(histogram.range.high, range.high)};
    update();
}

double HistogramView::placeOf(double value) const {
    return plot().left() + std::clamp((value - axis_.low) / axis_.width(), 0.0, 1.0) * plot().width();
}

void HistogramView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintWell(painter, rect());
    if (histogram_.counts.empty()) return;

    const double low = placeOf(range_.low), high = placeOf(range_.high);
    painter.fillRect(QRectF(low, plot().top(), high - low, plot().height()), withAlpha(theme.accent, 28));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.quiet, 200));
    painter.drawPolygon(outlineOf(histogram_, axis_, plot()));
    paintColours(painter);
    for (const double x : {low, high}) {
        painter.setPen(QPen(theme.accent, 1.5));
        painter.drawLine(QPointF(x, plot().top()), QPointF(x, plot().bottom()));
        painter.setBrush(theme.text);
        painter.drawRoundedRect(QRectF(x - 3.5, plot().bottom() + 1, 7, 16), 3, 3);
    }
}

void HistogramView::paintColours(QPainter& painter) const {
    QImage strip(int(plot().width()), 1, QImage::Format_RGB32);
    const Interval range = shown_.exposed(range_), hidden = shown_.hidden();
    const ToneCurve curve{shown_.gamma.value_or(1), shown_.scaling};
    for (int x = 0; x < strip.width(); ++x) {
        const double value = axis_.low + axis_.width() * (x + 0.5) / strip.width();
        const double share = std::clamp((value - range.low) / std::max(range.width(), 1e-300), 0.0, 1.0);
        const bool isHidden = value >= hidden.low && value <= hidden.high;
        const Rgb colour = isHidden ? Rgb{} : colours_[std::lround(curve(share) * double(colours_.size() - 1))];
        strip.setPixel(x, 0, qRgb(colour[0], colour[1], colour[2]));
    }
    painter.drawImage(QRectF(plot().left(), plot().bottom() + 4, plot().width(), 10), strip);
}

void HistogramView::mousePressEvent(QMouseEvent* event) {
    if (histogram_.counts.empty()) return;
    document_.beginGesture();
    pressedAt_ = event->position().x();
    rangeAtPress_ = range_;
    grip_ = gripAt(pressedAt_);
}

void HistogramView::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (grip_ == Grip::None) {
        setCursor(gripAt(x) == Grip::Both ? Qt::OpenHandCursor : Qt::SizeHorCursor);
        return;
    }
    const double perPixel = axis_.width() / plot().width();
    const double value = std::clamp(axis_.low + (x - plot().left()) * perPixel, axis_.low, axis_.high);
    Interval range = rangeAtPress_;
    if (grip_ == Grip::Low) range.low = std::min(value, range.high - perPixel);
    if (grip_ == Grip::High) range.high = std::max(value, range.low + perPixel);
    if (grip_ == Grip::Both) {
        const double shift = std::clamp((x - pressedAt_) * perPixel, axis_.low - range.low, axis_.high - range.high);
        range = {range.low + shift, range.high + shift};
    }
    Q_EMIT rangeEdited(range);
}

void HistogramView::mouseReleaseEvent(QMouseEvent*) {
    grip_ = Grip::None;
    document_.endGesture();
}

HistogramView::Grip HistogramView::gripAt(double x) const {
    constexpr double reach = 10;
    const double low = placeOf(range_.low), high = placeOf(range_.high);
    if (x > low + reach && x < high - reach) return Grip::Both;
    return x < std::midpoint(low, high) ? Grip::Low : Grip::High;
}

} // namespace reticle::ui
