#include "ui/paint/region_painter.h"

#include "core/measure/region_measures.h"
#include "ui/paint/captions.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QPolygonF inFrame(const std::vector<Point>& points, const PlaneTransform& mapping) {
    QPolygonF places;
    for (const Point point : points) places << QPointF(mapping.toFrame(point).x, mapping.toFrame(point).y);
    return places;
}

void stroke(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    painter.strokePath(path, QPen(plateColour, 3.4));
    painter.strokePath(path, QPen(colour, 1.4));
}

QString captionOf(const Region& region, const Calibration& calibration) {
    QString name = QString::fromStdString(region.name);
    if (region.shape == Region::Shape::Points) return name + ": " + QString::number(region.points.size());
    if (region.holdsPixels()) return name;
    const Extent length = lengthOf(region, calibration);
    return shortText(length.value) + (region.isLine() ? " " : "") + unitText(length.unit);
}

} // namespace

QPainterPath outlineOf(const Region& region, const PlaneTransform& mapping) {
    const QPolygonF places = inFrame(region.points, mapping);
    QPainterPath path;
    switch (region.shape) {
    case Region::Shape::Rectangle: path.addRect(places.boundingRect()); break;
    case Region::Shape::Ellipse: path.addEllipse(places.boundingRect()); break;
    case Region::Shape::Point:
    case Region::Shape::Points:
        for (const QPointF place : places) path.addEllipse(place, 7, 7);
        break;
    case Region::Shape::Polygon:
        for (const std::span<const Point> ring : region.rings()) {
            path.addPolygon(places.mid(ring.data() - region.points.data(), std::ssize(ring)));
            path.closeSubpath();
        }
        break;
    default: path.addPolygon(places);
    }
    return path;
}

void strokeGuide(QPainter& painter, const QPainterPath& path) {
    stroke(painter, path, guideColour);
}

void paintRegions(QPainter& painter, const std::vector<Region>& regions, const Region* selected, const ImageInfo& image,
                  const PlaneTransform& mapping, const std::optional<Region>& draft) {
    const double scale = 1 / painter.device()->devicePixelRatio();
    const QTransform toWidget = QTransform::fromScale(scale, scale);
    const auto paintHandles = [&](const std::vector<Point>& handles) {
        painter.setPen(QPen(plateColour, 1));
        painter.setBrush(Qt::white);
        for (const QPointF place : toWidget.map(inFrame(handles, mapping)))
            painter.drawRect(QRectF(place - QPointF(3, 3), QSizeF(6, 6)));
    };
    for (const Region& region : regions) {
        const bool isSelected = selected && region.name == selected->name;
        const auto [red, green, blue] = region.colour.value_or(Rgb{0xD8, 0xDC, 0xE2});
        const QColor colour = isSelected ? guideColour : QColor(red, green, blue);
        const QPainterPath outline = toWidget.map(outlineOf(region, mapping));
        stroke(painter, outline, colour);
        if (isSelected) paintHandles(handlesOf(region));
        // The names of many would hide the image.
        if (!isSelected && regions.size() > 30) continue;
        // Above its highest corner, where it covers nothing of it.
        const QPointF top = !region.isBoxed() && !region.isPoints()
                                ? std::ranges::min(toWidget.map(inFrame(region.points, mapping)), {}, &QPointF::y)
                                : QPointF(outline.boundingRect().center().x(), outline.boundingRect().top());
        paintLabel(painter, {top.x() - 150, top.y() - 100, 300, 100}, Qt::AlignBottom | Qt::AlignHCenter,
                   captionOf(region, image.calibration), colour);
    }
    if (!draft) return;
    stroke(painter, toWidget.map(outlineOf(*draft, mapping)), guideColour);
    paintHandles(draft->points);
}

std::vector<Point> handlesOf(const Region& region) {
    const Point a = region.points.front(), b = region.points.back();
    if (region.shape == Region::Shape::Polygon && region.points.size() > 60) return {};
    return region.isBoxed() ? std::vector<Point>{a, {b.x, a.y}, {a.x, b.y}, b} : region.points;
}

} // namespace reticle::ui
