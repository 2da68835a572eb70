#include "ui/paint/annotations.h"

#include <QPainterPath>

#include "ui/text.h"

namespace reticle::ui {

QPointF placeIn(const QRectF& panel, Point shares) {
    return panel.topLeft() + QPointF(shares.x * panel.width(), shares.y * panel.height());
}

void paintArrow(QPainter& painter, const QLineF& arrow, double textHeight, const QColor& ink) {
    const double head = 0.7 * textHeight, tail = -std::max(arrow.length(), head), barb = head / 3, shaft = head / 10;
    QPainterPath shape;
    shape.addPolygon(QList<QPointF>{
        {0, 0}, {-head, barb}, {-head, shaft}, {tail, shaft}, {tail, -shaft}, {-head, -shaft}, {-head, -barb}});
    painter.fillPath(QTransform::fromTranslate(arrow.x2(), arrow.y2()).rotate(-arrow.angle()).map(shape), ink);
}

QRectF placeOfInset(const QRectF& panel, const Annotation& inset) {
    const Point share{inset.to.x - inset.from.x, inset.to.y - inset.from.y};
    const double zoom = inset.zoom();
    QRectF place(0, 0, zoom * share.x * panel.width(), zoom * share.y * panel.height());
    if (inset.from.x + inset.to.x > inset.from.y + inset.to.y)
        place.moveBottomLeft(panel.bottomLeft());
    else
        place.moveTopRight(panel.topRight());
    return place;
}

void paintInset(QPainter& painter, const QRectF& panel, const Annotation& inset, const QImage& picture,
                const QColor& ink) {
    constexpr double line = 0.6;
    const QRectF place = placeOfInset(panel, inset);
    painter.setPen(QPen(ink, line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(QRectF(placeIn(panel, inset.from), placeIn(panel, inset.to)));
    painter.fillRect(place, Qt::black);
    painter.drawImage(place, picture);
    painter.drawRect(place.adjusted(line / 2, line / 2, -line / 2, -line / 2));
}

QString timeStampOf(const ImageInfo& image, Index time) {
    if (!image.calibration.frameSeconds) return QString("t = %1").arg(time);
    // All time points of a series get one unit.
    const double interval = *image.calibration.frameSeconds;
    const auto [unit, seconds] = interval >= 1800  ? std::pair("h", 3600.0)
                                 : interval >= 30  ? std::pair("min", 60.0)
                                 : interval >= 0.1 ? std::pair("s", 1.0)
                                                   : std::pair("ms", 1e-3);
    return QString("%1 %2").arg(shortText(interval * double(time) / seconds), unit);
}

} // namespace reticle::ui
