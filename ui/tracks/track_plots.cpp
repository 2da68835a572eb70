#include "ui/tracks/track_plots.h"

#include <QMouseEvent>
#include <QPainter>
#include <ranges>

#include "core/image/rgb.h"
#include "ui/style/theme.h"

namespace reticle::ui {
namespace {

QColor colourOf(double track) {
    const Triple colour = 255 * colourOfHue(hueOf(std::int64_t(track)));
    return QColor(int(colour[0]), int(colour[1]), int(colour[2]))
        .darker(Theme::current().field.lightness() > 127 ? 135 : 100);
}

} // namespace

TrackLines linesOf(const Table& table, const Table::Column& values) {
    const std::vector<double>&tracks = table[table.find("parent_track") ? "track" : "label"].values,
          &times = table["t"].values;
    TrackLines lines;
    for (size_t row = 0; row < tracks.size(); ++row)
        if (std::isfinite(values.values[row])) lines[tracks[row]].points << QPointF(times[row], values.values[row]);
    return lines;
}

TrackLines lineageOf(const Table& tracks) {
    TrackLines lines = linesOf(tracks, tracks["parent_track"]);
    const auto parentOf = [](const TrackLine& line) { return line.points.front().y(); };
    // A daughter's number is above her mother's.
    std::map<double, double> leaves, next;
    for (const auto& [track, line] : std::views::reverse(lines)) {
        leaves[track] = std::max(leaves[track], 1.0);
        leaves[parentOf(line)] += leaves[track];
    }
    for (auto& [track, line] : lines) {
        const double parent = parentOf(line);
        next[track] = std::exchange(next[parent], next[parent] + leaves[track]);
        for (QPointF& point : line.points) point.setY(-double(lines.size()) - next[track] - leaves[track] / 2);
        if (lines.contains(parent)) line.origin = lines.at(parent).points.back();
    }
    return lines;
}

TrackPlot::TrackPlot(const QString& name, bool hasScale) : hasScale_(hasScale) {
    setAccessibleName(name);
    setMinimumSize(160, 90);
}

void TrackPlot::display(TrackLines lines, double interval) {
    lines_ = std::move(lines);
    interval_ = interval;
    std::vector<double> times, values;
    for (const auto& [track, line] : lines_)
        for (const QPointF& point : line.points) {
            times.push_back(point.x() * interval);
            values.push_back(point.y());
        }
    axes_ = {Axes::spanOf(times), Axes::withMargin(Axes::spanOf(values))};
    axes_.fitInto(*this);
    update();
}

void TrackPlot::mark(std::optional<double> track, Index time) {
    marked_ = track;
    time_ = time;
    update();
}

void TrackPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (lines_.empty()) {
        paintWell(painter, rect());
        return;
    }
    axes_.fitInto(*this);
    axes_.paint(painter, hasScale_ ? 0 : 1e15);
    painter.setPen(QPen(Theme::current().quiet, 1, Qt::DashLine));
    painter.drawLine(placeOf({double(time_), axes_.up.low}), placeOf({double(time_), axes_.up.high}));
    // Smooth lines take Qt very long where they crowd.
    painter.setRenderHint(QPainter::Antialiasing, lines_.size() < 300);
    const bool isAnyMarked = marked_ && lines_.contains(*marked_);
    painter.setOpacity(isAnyMarked ? 0.35 : 1);
    for (const auto& [track, line] : lines_) {
        painter.setPen(QPen(colourOf(track), 1));
        paintLine(painter, line);
    }
    if (!isAnyMarked) return;
    painter.setOpacity(1);
    painter.setPen(QPen(colourOf(*marked_), 3));
    paintLine(painter, lines_.at(*marked_));
}

void TrackPlot::paintLine(QPainter& painter, const TrackLine& line) const {
    QPolygonF places;
    if (line.origin) places << placeOf(*line.origin) << placeOf({line.origin->x(), line.points.front().y()});
    // A track of one time point is a dot.
    places << placeOf(line.points.front()) - QPointF(1, 0);
    for (const QPointF& point : line.points) places << placeOf(point);
    painter.drawPolyline(places);
}

void TrackPlot::mousePressEvent(QMouseEvent* event) {
    std::optional<std::pair<double, Index>> nearest;
    double least = 30;
    for (const auto& [track, line] : lines_)
        for (const QPointF& point : line.points)
            if (const double distance = QLineF(placeOf(point), event->position()).length(); distance < least)
                std::tie(least, nearest) = std::pair(distance, std::pair(track, Index(point.x())));
    if (nearest) Q_EMIT chosen(nearest->first, nearest->second);
}

} // namespace reticle::ui
