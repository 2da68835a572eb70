#include "ui/table/plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr double mostBins = 60, pickingDistance = 14;

/// That of its finite values.
Interval spanOf(const Table::Column& column) {
    Interval span{HUGE_VAL, -HUGE_VAL};
    for (const double value : column.values)
        if (std::isfinite(value)) span = {std::min(span.low, value), std::max(span.high, value)};
    if (span.low > span.high) return {0, 1};
    const double room = span.width() > 0 ? 0 : std::max(1.0, std::abs(span.low) / 1000);
    return {span.low - room, span.high + room};
}

Interval withMargin(const Interval& span) {
    return {span.low - span.width() / 25, span.high + span.width() / 25};
}

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

std::vector<double> ticksOf(const Interval& span, double most, double leastStep = 0) {
    const double step = std::max(roundStep(span.width() / std::max(most, 2.0)), leastStep),
                 first = std::ceil(span.low / step);
    std::vector<double> ticks;
    for (int index = 0; index <= int(span.high / step - first); ++index) ticks.push_back((first + index) * step + 0.0);
    return ticks;
}

} // namespace

Plot::Plot() {
    setAccessibleName(tr("Plot"));
    setMinimumSize(180, 90);
}

void Plot::display(std::shared_ptr<const Table> table, const Table::Column* x, const Table::Column* y) {
    table_ = std::move(table);
    x_ = x;
    y_ = y;
    points_ = {};
    counts_.clear();
    if (x && y) std::tie(across_, up_) = std::pair(withMargin(spanOf(*x)), withMargin(spanOf(*y)));
    if (x && !y) count();
    area_ = fittedArea();
    update();
}

void Plot::mark(std::optional<size_t> row) {
    marked_ = row;
    update();
}

void Plot::count() {
    const Interval span = spanOf(*x_);
    const bool whole = std::ranges::all_of(x_->values, [](double value) { return value == std::round(value); });
    const double bins = std::clamp(2.5 * std::sqrt(double(x_->values.size())), 8.0, mostBins);
    const double step = std::max(roundStep(span.width() / bins), whole ? 1.0 : 0.0);
    // A bar for one whole number stands over it.
    const double first = std::floor(span.low / step) * step - (whole && step == 1 ? 0.5 : 0);
    counts_.assign(size_t((span.high - first) / step) + 1, 0);
    for (const double value : x_->values)
        if (std::isfinite(value)) ++counts_[size_t(std::max(value - first, 0.0) / step)];
    across_ = {first, first + step * double(counts_.size())};
    up_ = {0, std::max(1.05 * std::ranges::max(counts_), 1.0)};
}

QRectF Plot::fittedArea() const {
    // A number that is cut reads as another.
    const auto widthOf = [this](const Interval& span) {
        const double step = roundStep(span.width() / 10);
        const auto near = [&](double end) {
            return fontMetrics().horizontalAdvance(shortText(std::round(end / step) * step, span.width()) + '0');
        };
        return std::max({near(span.low), near(span.high), fontMetrics().horizontalAdvance("00000")});
    };
    return QRectF(rect()).adjusted(widthOf(up_) + 8, 8, -widthOf(across_) / 2.0, -fontMetrics().height() - 6);
}

QPointF Plot::placeOf(double x, double y) const {
    const QRectF& all = area_;
    return {all.left() + all.width() * (x - across_.low) / across_.width(),
            all.bottom() - all.height() * (y - up_.low) / up_.width()};
}

QPointF Plot::placeOf(size_t row) const {
    return placeOf(x_->values[row], y_ ? y_->values[row] : 0);
}

void Plot::paintEvent(QPaintEvent*) {
    if (!x_) return;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintAxes(painter);
    if (y_) {
        if (points_.size() != size() * devicePixelRatio() || std::exchange(pointColour_, theme.accent) != theme.accent)
            points_ = points();
        painter.drawImage(rect(), points_);
    } else {
        paintBars(painter);
    }
    if (!marked_ || *marked_ >= x_->values.size()) return;
    const QPointF place = placeOf(*marked_);
    if (!std::isfinite(place.x() + place.y())) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.6));
    if (y_)
        painter.drawEllipse(place, 5.5, 5.5);
    else
        painter.drawLine(place, QPointF(place.x(), area_.top()));
}

void Plot::resizeEvent(QResizeEvent*) {
    area_ = fittedArea();
}

void Plot::mousePressEvent(QMouseEvent* event) {
    std::optional<size_t> nearest;
    double least = pickingDistance;
    for (size_t row = 0; x_ && row < x_->values.size(); ++row) {
        const QPointF offset = placeOf(row) - event->position();
        if (const double distance = std::hypot(offset.x(), y_ ? offset.y() : 0); distance < least)
            std::tie(least, nearest) = std::pair(distance, row);
    }
    if (nearest) Q_EMIT chosen(*nearest);
}

void Plot::paintAxes(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF all = area_;
    const double text = fontMetrics().height();
    painter.fillRect(all, theme.field);
    const auto tick = [&](const QLineF& line, const QRectF& place, int alignment, const QString& words) {
        painter.setPen(theme.line);
        painter.drawLine(line);
        painter.setPen(theme.quiet);
        painter.drawText(place, alignment | Qt::TextDontClip, words);
    };
    for (const double x : ticksOf(across_, all.width() / (3.5 * text))) {
        const QLineF line(placeOf(x, up_.low), placeOf(x, up_.high));
        tick(line, {line.x1(), all.bottom() + 3, 0, text}, Qt::AlignHCenter, shortText(x, across_.width()));
    }
    for (const double y : ticksOf(up_, all.height() / (1.6 * text), y_ ? 0 : 1)) {
        const QLineF line(placeOf(across_.low, y), placeOf(across_.high, y));
        tick(line, {0, line.y1() - text / 2, all.left() - 5, text}, Qt::AlignRight, shortText(y, up_.width()));
    }
}

void Plot::paintBars(QPainter& painter) const {
    const double step = across_.width() / double(counts_.size());
    for (size_t bin = 0; bin < counts_.size(); ++bin) {
        const double left = across_.low + double(bin) * step;
        QRectF bar(placeOf(left, counts_[bin]), placeOf(left + step, 0));
        // One object among thousands is still to be seen.
        if (counts_[bin] > 0) bar.setTop(std::min(bar.top(), bar.bottom() - 1.5));
        painter.fillRect(bar.adjusted(0.5, 0, -0.5, 0), Theme::current().accent);
    }
}

QImage Plot::points() const {
    // Counted by the pixel, so that painting takes no longer for 100,000 rows than the plot has pixels.
    const double ratio = devicePixelRatio();
    QImage image(size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const size_t rows = x_->values.size();
    const int reach = int(std::lround(ratio * (rows < 2000 ? 2 : rows < 20000 ? 1 : 0.4)));
    std::vector<int> hits(size_t(image.width()) * image.height());
    for (size_t row = 0; row < rows; ++row) {
        const QPointF place = placeOf(row) * ratio;
        if (!std::isfinite(place.x() + place.y())) continue;
        for (int dy = -reach; dy <= reach; ++dy)
            for (int dx = -reach; dx <= reach; ++dx)
                if (const QPoint pixel = place.toPoint() + QPoint(dx, dy);
                    dx * dx + dy * dy <= reach * (reach + 1) && image.valid(pixel))
                    ++hits[size_t(pixel.y()) * image.width() + pixel.x()];
    }
    const double densest = std::log(std::max(std::ranges::max(hits), 2));
    const QRgb colour = Theme::current().accent.rgb();
    std::ranges::transform(hits, reinterpret_cast<QRgb*>(image.bits()), [&](int count) {
        return count == 0 ? 0
                          : qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour),
                                               int(140 + 115 * std::log(count) / densest)));
    });
    return image;
}

} // namespace reticle::ui
