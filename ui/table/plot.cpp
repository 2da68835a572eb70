#include "ui/table/plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/paint/ticks.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr double mostBins = 60, pickingDistance = 14, edgeDistance = 5;
constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::RightEdge | Qt::TopEdge | Qt::BottomEdge;

/// Round numbers; an end beyond the axis is open, since other images may have values there.
Interval tidied(const Interval& bounds, const Interval& axis) {
    const double step = roundStep(axis.width() / 500);
    const auto round = [step](double value) {
        return QString::number(std::round(value / step) * step, 'g', 14).toDouble();
    };
    const auto [low, high] = std::minmax(bounds.low, bounds.high);
    return {low <= axis.low ? -HUGE_VAL : round(low), high >= axis.high ? HUGE_VAL : round(high)};
}

} // namespace

Plot::Plot() {
    setAccessibleName(tr("Plot"));
    setMinimumSize(180, 90);
    setMouseTracking(true);
}

void Plot::display(std::shared_ptr<const Table> table, const Table::Column* x, const Table::Column* y) {
    table_ = std::move(table);
    x_ = x;
    y_ = y;
    points_ = {};
    counts_.clear();
    if (x && y)
        std::tie(axes_.across, axes_.up) =
            std::pair(Axes::withMargin(Axes::spanOf(x->values)), Axes::withMargin(Axes::spanOf(y->values)));
    if (x && !y) count();
    axes_.fitInto(*this);
    update();
}

void Plot::mark(std::optional<size_t> row) {
    marked_ = row;
    update();
}

void Plot::showGate(const std::optional<Bounds>& gate) {
    gate_ = gate;
    update();
}

void Plot::showLevels(std::optional<QPointF> levels) {
    levels_ = levels;
    update();
}

void Plot::count() {
    const Interval span = Axes::spanOf(x_->values);
    const bool whole = std::ranges::all_of(x_->values, [](double value) { return value == std::round(value); });
    const double bins = std::clamp(2.5 * std::sqrt(double(x_->values.size())), 8.0, mostBins);
    const double step = std::max(roundStep(span.width() / bins), whole ? 1.0 : 0.0);
    // A bar for one whole number stands over it.
    const double first = std::floor(span.low / step) * step - (whole && step == 1 ? 0.5 : 0);
    counts_.assign(size_t((span.high - first) / step) + 1, 0);
    for (const double value : x_->values)
        if (std::isfinite(value)) ++counts_[size_t(std::max(value - first, 0.0) / step)];
    axes_.across = {first, first + step * double(counts_.size())};
    axes_.up = {0, std::max(1.05 * std::ranges::max(counts_), 1.0)};
}

QPointF Plot::placeOf(size_t row) const {
    return axes_.placeOf(x_->values[row], y_ ? y_->values[row] : 0);
}

void Plot::paintEvent(QPaintEvent*) {
    if (!x_) return;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    axes_.paint(painter, y_ ? 0 : 1);
    if (y_) {
        if (points_.size() != size() * devicePixelRatio() || std::exchange(pointColour_, theme.accent) != theme.accent)
            points_ = points();
        painter.drawImage(rect(), points_);
    } else {
        paintBars(painter);
    }
    paintGuides(painter);
    if (!marked_ || *marked_ >= x_->values.size()) return;
    const QPointF place = placeOf(*marked_);
    if (!std::isfinite(place.x() + place.y())) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.6));
    if (y_)
        painter.drawEllipse(place, 5.5, 5.5);
    else
        painter.drawLine(place, QPointF(place.x(), axes_.area.top()));
}

void Plot::resizeEvent(QResizeEvent*) {
    axes_.fitInto(*this);
}

void Plot::mousePressEvent(QMouseEvent* event) {
    const Qt::Edges edges = edgesAt(event->position());
    if (event->button() == Qt::LeftButton) drag_ = {event->position(), edges ? gate_ : std::nullopt, edges};
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const Qt::Edges edges = edgesAt(event->position());
        setCursor(!edges                                   ? Qt::ArrowCursor
                  : edges == allEdges                      ? Qt::SizeAllCursor
                  : edges & (Qt::LeftEdge | Qt::RightEdge) ? Qt::SizeHorCursor
                                                           : Qt::SizeVerCursor);
        return;
    }
    drag_->hasMoved |= allowsGates_ && x_ && (event->position() - drag_->start).manhattanLength() > edgeDistance;
    if (!drag_->hasMoved) return;
    showGate(draggedTo(event->position()));
    Q_EMIT gateDragged(*gate_);
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && drag->hasMoved)
        Q_EMIT gateDropped();
    else if (drag)
        chooseNear(event->position());
}

QRectF Plot::gatePlace() const {
    const auto corner = [this](double x, double y) {
        return axes_.placeOf(std::clamp(x, axes_.across.low, axes_.across.high),
                             std::clamp(y, axes_.up.low, axes_.up.high));
    };
    const auto& [x, y] = *gate_;
    return {corner(x.low, y.high), corner(x.high, y.low)};
}

Qt::Edges Plot::edgesAt(QPointF place) const {
    if (!gate_ || !gatePlace().adjusted(-edgeDistance, -edgeDistance, edgeDistance, edgeDistance).contains(place))
        return {};
    const QRectF gate = gatePlace();
    Qt::Edges edges;
    if (place.x() < gate.left() + edgeDistance)
        edges |= Qt::LeftEdge;
    else if (place.x() > gate.right() - edgeDistance)
        edges |= Qt::RightEdge;
    if (y_ && place.y() < gate.top() + edgeDistance)
        edges |= Qt::TopEdge;
    else if (y_ && place.y() > gate.bottom() - edgeDistance)
        edges |= Qt::BottomEdge;
    return edges ? edges : allEdges;
}

Plot::Bounds Plot::draggedTo(QPointF place) const {
    const QPointF from = axes_.valuesAt(drag_->start), to = axes_.valuesAt(place);
    Bounds gate = drag_->before.value_or(Bounds{{{from.x(), to.x()}, {from.y(), to.y()}}});
    auto& [x, y] = gate;
    const Qt::Edges edges = drag_->edges;
    if (edges == allEdges) {
        const QPointF shift = to - from;
        x = {x.low + shift.x(), x.high + shift.x()};
        y = {y.low + shift.y(), y.high + shift.y()};
    } else {
        if (edges & Qt::LeftEdge) x.low = to.x();
        if (edges & Qt::RightEdge) x.high = to.x();
        if (edges & Qt::BottomEdge) y.low = to.y();
        if (edges & Qt::TopEdge) y.high = to.y();
    }
    Bounds tidy{tidied(x, axes_.across), y_ ? tidied(y, axes_.up) : Interval{-HUGE_VAL, HUGE_VAL}};
    // An end that was set on another image may lie beyond this one's axis, and stays unless it is the one dragged.
    for (size_t axis = 0; drag_->before && axis < (y_ ? 2 : 1); ++axis)
        for (double Interval::* end : {&Interval::low, &Interval::high})
            if (gate[axis].*end == (*drag_->before)[axis].*end && gate[axis].low <= gate[axis].high)
                tidy[axis].*end = gate[axis].*end;
    return tidy;
}

void Plot::paintGuides(QPainter& painter) const {
    const Theme& theme = Theme::current();
    if (gate_) {
        for (const QRect& outside : QRegion(axes_.area.toRect()) - gatePlace().toRect())
            painter.fillRect(outside, withAlpha(theme.panel, 170));
        painter.setPen(QPen(theme.text, 1));
        painter.drawRect(gatePlace());
    }
    if (!levels_) return;
    const QPointF at = axes_.placeOf(levels_->x(), levels_->y());
    const QRectF& area = axes_.area;
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    if (at.x() >= area.left() && at.x() <= area.right())
        painter.drawLine(QLineF(at.x(), area.top(), at.x(), area.bottom()));
    if (at.y() >= area.top() && at.y() <= area.bottom())
        painter.drawLine(QLineF(area.left(), at.y(), area.right(), at.y()));
}

void Plot::chooseNear(QPointF place) {
    std::optional<size_t> nearest;
    double least = pickingDistance;
    for (size_t row = 0; x_ && row < x_->values.size(); ++row) {
        const QPointF offset = placeOf(row) - place;
        if (const double distance = std::hypot(offset.x(), y_ ? offset.y() : 0); distance < least)
            std::tie(least, nearest) = std::pair(distance, row);
    }
    if (nearest) Q_EMIT chosen(*nearest);
}

void Plot::paintBars(QPainter& painter) const {
    const double step = axes_.across.width() / double(counts_.size());
    for (size_t bin = 0; bin < counts_.size(); ++bin) {
        const double left = axes_.across.low + double(bin) * step;
        QRectF bar(axes_.placeOf(left, counts_[bin]), axes_.placeOf(left + step, 0));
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
