#include "ui/regions/profile_plot.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QToolTip>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

ProfilePlot::ProfilePlot() {
    setAccessibleName(tr("Profile"));
    setMinimumSize(180, 90);
    setMouseTracking(true);
}

void ProfilePlot::display(Profile profile, std::map<Index, QColor> colours) {
    profile_ = std::move(profile);
    colours_ = std::move(colours);
    std::vector<double> all;
    for (const auto& [channel, values] : profile_.channels) all.insert(all.end(), values.begin(), values.end());
    axes_ = {Axes::spanOf(profile_.places), Axes::withMargin(Axes::spanOf(all))};
    update();
}

void ProfilePlot::remark(const QString& text) {
    profile_ = {};
    remark_ = text;
    update();
}

void ProfilePlot::mark(std::optional<size_t> index) {
    marked_ = index;
    update();
}

void ProfilePlot::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (profile_.places.empty()) {
        paintWell(painter, rect());
        painter.setPen(theme.quiet);
        painter.drawText(rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, remark_);
        return;
    }
    axes_.fitInto(*this);
    axes_.paint(painter);
    if (marked_ && *marked_ < profile_.places.size()) {
        const double place = profile_.places[*marked_];
        painter.setPen(QPen(theme.quiet, 1, Qt::DashLine));
        painter.drawLine(axes_.placeOf(place, axes_.up.low), axes_.placeOf(place, axes_.up.high));
    }
    // Wide and smooth lines take Qt very long where they crowd.
    const bool crowded = double(profile_.places.size()) > axes_.area.width();
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    for (const auto& [channel, values] : profile_.channels) {
        QColor colour = colours_[channel].hsvSaturation() < 60 ? theme.accent : colours_[channel];
        if (theme.field.lightness() > 127 && colour != theme.accent) colour = colour.darker(150);
        painter.strokePath(curveOf(values),
                           QPen(colour, crowded ? 0 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void ProfilePlot::mouseMoveEvent(QMouseEvent* event) {
    const std::vector<double>& places = profile_.places;
    if (places.empty()) return;
    const double share = std::clamp((event->position().x() - axes_.area.left()) / axes_.area.width(), 0.0, 1.0);
    const auto index = size_t(std::lround(share * double(places.size() - 1)));
    QStringList values;
    for (const auto& [channel, curve] : profile_.channels) values << shortText(curve[index], axes_.up.width());
    const QString place = (shortText(places[index]) + ' ' + QString::fromStdString(profile_.unit)).trimmed();
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(place + ": " + values.join(", ")), this);
}

QPainterPath ProfilePlot::curveOf(const std::vector<double>& values) const {
    QPainterPath path;
    for (size_t index = 0; index < values.size(); ++index) {
        if (!std::isfinite(values[index])) continue;
        const QPointF place = axes_.placeOf(profile_.places[index], values[index]);
        // A value between two gaps is a dot.
        if (index == 0 || !std::isfinite(values[index - 1])) path.moveTo(place - QPointF(0.1, 0));
        path.lineTo(place);
    }
    return path;
}

} // namespace reticle::ui
