#include "ui/paint/chart_painter.h"

#include "core/base/text.h"
#include "core/operation/table_groups.h"
#include "ui/paint/ticks.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

using Kind = PlotSettings::Kind;

/// Okabe and Ito's, which the colour-blind can tell apart.
constexpr std::array<QRgb, 7> palette{0x2B8CD6, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7, 0x56B4E9, 0x999999};
constexpr double longestLabel = 6; ///< In lines.

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// The mean of a group's replicates, and their standard deviation or 0.
std::pair<double, double> spreadOf(const Chart::Group& group) {
    std::vector<double> values;
    for (const Chart::Point& point : group.replicates) values.push_back(point.value);
    return {statisticOf(Statistic::Mean, values), values.size() > 1 ? statisticOf(Statistic::Deviation, values) : 0};
}

void drawText(QPainter& painter, QPointF anchor, int alignment, const QString& text, double angle = 0) {
    painter.save();
    painter.translate(anchor);
    painter.rotate(angle);
    painter.drawText(QRectF(), alignment | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace

ChartPainter::ChartPainter(const Chart& chart, const QRectF& place, const QFont& font)
    : chart_(chart), font_(font), metrics_(font), em_(metrics_.height()), place_(place) {
    for (const Chart::Group& group : chart.groups) {
        places_ << QString::fromStdString(group.place);
        colours_ << QString::fromStdString(group.colour);
    }
    places_.removeDuplicates();
    colours_.removeDuplicates();
    if (chart.groups.empty()) return;
    findRange();
    double numbers = 0;
    for (const double tick : ticksOf(range_, place.height() / (2 * em_)))
        numbers = std::max(numbers, metrics_.horizontalAdvance(shortText(tick, range_.width())));
    const bool hasP = std::ranges::any_of(chart.groups, [](const Chart::Group& group) { return group.p.has_value(); });
    area_ = place.adjusted(1.8 * em_ + numbers, em_ * (0.5 + 0.7 * hasP + 1.1 * (colours_.size() > 1)), -0.4 * em_,
                           -2.4 * em_);
    layOutPlaces();
    layOutDots();
}

void ChartPainter::findRange() {
    range_ = {HUGE_VAL, -HUGE_VAL};
    const auto cover = [this](double low, double high) {
        range_ = {std::min(range_.low, low), std::max(range_.high, high)};
    };
    for (const Chart::Group& group : chart_.groups) {
        for (const Chart::Point& point : group.replicates) cover(point.value, point.value);
        if (const auto [mean, deviation] = spreadOf(group); chart_.kind == Kind::Line)
            cover(mean - deviation, mean + deviation);
        else
            cover(std::min(group.span.low, group.box.front()), std::max(group.span.high, group.box.back()));
    }
    const double margin = range_.width() > 0 ? range_.width() / 20 : std::max(std::abs(range_.low) / 10, 0.5);
    range_ = {range_.low - margin, range_.high + margin};
}

void ChartPainter::layOutPlaces() {
    std::vector<double> numbers;
    for (const QString& place : places_)
        if (const auto number = parseNumber(place.toStdString())) numbers.push_back(*number);
    const auto count = double(places_.size());
    double room = area_.width() / count;
    if (chart_.kind != Kind::Line || std::ssize(numbers) < places_.size() || count < 2) {
        double widest = 0;
        for (double index = 0; const QString& place : places_) {
            xs_[place.toStdString()] = area_.left() + room * (index++ + 0.5);
            widest = std::max(widest, metrics_.horizontalAdvance(place));
        }
        turnsLabels_ = widest > 0.95 * room && room < longestLabel * em_;
        if (turnsLabels_)
            area_.setBottom(area_.bottom() + em_ - std::min({widest, longestLabel * em_, place_.height() / 4}));
        width_ = std::min(0.8 * room / double(colours_.size()), 4 * em_);
        return;
    }
    // Doses in a series of dilutions get a logarithmic axis, with the dose 0 set apart at its left.
    double least = HUGE_VAL;
    for (const double number : numbers)
        if (number > 0) least = std::min(least, number);
    const auto [lowest, highest] = std::ranges::minmax(numbers);
    isLogarithmic_ = lowest >= 0 && highest >= 30 * least && highest >= 4 * least * count;
    const auto along = [&](double number) {
        return !isLogarithmic_ ? number : number > 0 ? std::log(number / least) : -std::log(highest / least) / 3;
    };
    room = std::min(room, 3 * em_);
    for (size_t index = 0; const QString& place : places_)
        xs_[place.toStdString()] =
            area_.left() + room / 2 +
            (area_.width() - room) * (along(numbers[index++]) - along(lowest)) / (along(highest) - along(lowest));
    width_ = std::min(0.5 * room, em_);
}

void ChartPainter::layOutDots() {
    for (const bool objects : {true, false})
        for (const Chart::Group& group : chart_.groups)
            for (double index = 0; const Chart::Point& point : objects ? group.objects : group.replicates) {
                // Steps of the golden ratio spread any number of dots evenly.
                const double aside = std::fmod(0.5 + 0.618034 * index++, 1.0) - 0.5;
                if (point.value >= range_.low && point.value <= range_.high)
                    dots_.push_back({{xOf(group) + aside * width_ * (objects ? 0.8 : 0.55), yOf(point.value)},
                                     &group,
                                     &point,
                                     objects});
            }
}

double ChartPainter::xOf(const Chart::Group& group) const {
    const auto colour = double(colours_.indexOf(QString::fromStdString(group.colour)));
    return xs_.at(group.place) + (chart_.kind == Kind::Line ? 0 : width_ * (colour - double(colours_.size() - 1) / 2));
}

QColor ChartPainter::colourOf(const Chart::Group& group) const {
    return palette[colours_.indexOf(QString::fromStdString(group.colour)) % palette.size()];
}

void ChartPainter::paint(QPainter& painter, const QColor& ink) const {
    if (chart_.groups.empty() || area_.width() < em_ || area_.height() < em_) return;
    painter.save();
    painter.setFont(font_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen pen(ink, em_ / 16);
    const auto paintDots = [&](bool objects) {
        const double radius = em_ * (objects ? 0.09 : std::clamp(width_ / em_ / 4, 0.1, 0.22));
        painter.setPen(objects ? QPen(Qt::NoPen) : pen);
        for (const Dot& dot : dots_) {
            if (dot.isObject != objects) continue;
            painter.setBrush(faded(colourOf(*dot.group), objects ? 130 : 255));
            painter.drawEllipse(dot.place, radius, radius);
        }
    };
    paintDots(true);
    painter.setPen(pen);
    paintAxes(painter);
    paintPlaces(painter);
    paintPs(painter);
    if (colours_.size() > 1) paintLegend(painter);
    for (const Chart::Group& group : chart_.groups) {
        painter.setBrush(faded(colourOf(group), 45));
        if (chart_.kind == Kind::Box) paintBox(painter, group);
        if (chart_.kind == Kind::Violin) paintViolin(painter, group);
    }
    if (chart_.kind == Kind::Line) paintLines(painter);
    paintDots(false);
    painter.restore();
}

void ChartPainter::paintAxes(QPainter& painter) const {
    painter.drawLines({QLineF(area_.topLeft(), area_.bottomLeft()), QLineF(area_.bottomLeft(), area_.bottomRight())});
    for (const double tick : ticksOf(range_, place_.height() / (2 * em_))) {
        const QPointF end(area_.left() - em_ / 4, yOf(tick));
        painter.drawLine(end, end + QPointF(em_ / 4, 0));
        drawText(painter, end - QPointF(em_ / 5, 0), Qt::AlignRight | Qt::AlignVCenter,
                 shortText(tick, range_.width()));
    }
    const auto fitted = [this](const QString& text, double room) {
        return metrics_.elidedText(text, Qt::ElideMiddle, room);
    };
    drawText(painter, {place_.left(), place_.center().y()}, Qt::AlignHCenter | Qt::AlignTop,
             fitted(QString::fromStdString(chart_.up), place_.height()), -90);
    drawText(painter, {area_.center().x(), place_.bottom()}, Qt::AlignHCenter | Qt::AlignBottom,
             fitted(QString::fromStdString(chart_.across) + (isLogarithmic_ ? " (log)" : ""), area_.width()));
}

void ChartPainter::paintPlaces(QPainter& painter) const {
    const double room = turnsLabels_ ? place_.bottom() - area_.bottom() - 1.4 * em_ + 1
                                     : std::max(area_.width() / double(places_.size()), longestLabel * em_);
    // A label that would touch the one before is left out.
    for (double free = -HUGE_VAL; const QString& place : places_) {
        const QString label = metrics_.elidedText(place, Qt::ElideMiddle, room);
        const double x = xs_.at(place.toStdString()),
                     half = (turnsLabels_ ? em_ : metrics_.horizontalAdvance(label)) / 2;
        if (x - half < free) continue;
        free = x + half + (turnsLabels_ ? 0 : em_ / 8);
        painter.drawLine(QLineF(x, area_.bottom(), x, area_.bottom() + em_ / 4));
        drawText(painter, {x, area_.bottom() + 0.3 * em_},
                 turnsLabels_ ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignHCenter | Qt::AlignTop, label,
                 turnsLabels_ ? -90 : 0);
    }
}

void ChartPainter::paintLegend(QPainter& painter) const {
    const double room = area_.width() / double(colours_.size()) - 1.2 * em_;
    QPointF at(area_.left() + em_ / 2, place_.top() + 0.6 * em_);
    for (size_t index = 0; const QString& name : colours_) {
        const QString label = metrics_.elidedText(name, Qt::ElideMiddle, room);
        painter.setBrush(QColor(palette[index++ % palette.size()]));
        painter.drawEllipse(at, 0.22 * em_, 0.22 * em_);
        drawText(painter, at + QPointF(0.4 * em_, 0), Qt::AlignLeft | Qt::AlignVCenter, label);
        at.rx() += metrics_.horizontalAdvance(label) + 1.2 * em_;
    }
}

void ChartPainter::paintBox(QPainter& painter, const Chart::Group& group) const {
    const auto& [lowest, lower, median, upper, highest] = group.box;
    const double x = xOf(group), half = 0.45 * width_;
    painter.drawRect(QRectF(QPointF(x - half, yOf(upper)), QPointF(x + half, yOf(lower))));
    painter.drawLines({QLineF(x - half, yOf(median), x + half, yOf(median)), QLineF(x, yOf(lowest), x, yOf(lower)),
                       QLineF(x, yOf(upper), x, yOf(highest))});
}

void ChartPainter::paintViolin(QPainter& painter, const Chart::Group& group) const {
    const double x = xOf(group), half = 0.48 * width_, median = yOf(group.box[2]);
    QPolygonF outline;
    for (double step = 0; const double density : group.density) {
        const double y = yOf(std::lerp(group.span.low, group.span.high, step++ / double(group.density.size() - 1)));
        outline.append({x + half * density, y});
        outline.prepend({x - half * density, y});
    }
    painter.drawPolygon(outline);
    painter.drawLine(QLineF(x - half / 2, median, x + half / 2, median));
}

void ChartPainter::paintLines(QPainter& painter) const {
    std::map<std::string, QPointF> last;
    for (const Chart::Group& group : chart_.groups) {
        const auto [mean, deviation] = spreadOf(group);
        const QPointF middle(xOf(group), yOf(mean));
        painter.setPen(QPen(colourOf(group), em_ / 10));
        painter.drawLine(QLineF(middle.x(), yOf(mean - deviation), middle.x(), yOf(mean + deviation)));
        if (last.contains(group.colour)) painter.drawLine(last[group.colour], middle);
        last[group.colour] = middle;
    }
}

void ChartPainter::paintPs(QPainter& painter) const {
    std::vector<std::pair<double, QString>> labels;
    for (const Chart::Group& group : chart_.groups)
        if (group.p)
            labels.emplace_back(xOf(group), *group.p < 1e-3 ? "p < 0.001" : "p = " + QString::number(*group.p, 'g', 2));
    std::ranges::sort(labels);
    const auto halfOf = [this](const auto& label) { return metrics_.horizontalAdvance(label.second) / 2; };
    // All or none, or a missing one would read as no effect.
    if (std::ranges::adjacent_find(labels, [&](const auto& left, const auto& right) {
            return left.first + halfOf(left) + em_ / 4 > right.first - halfOf(right);
        }) != labels.end())
        return;
    for (const auto& label : labels)
        drawText(painter, {std::min(label.first, place_.right() - halfOf(label)), area_.top()},
                 Qt::AlignHCenter | Qt::AlignBottom, label.second);
}

} // namespace reticle::ui
