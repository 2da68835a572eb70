#include "ui/paint/captions.h"

namespace reticle::ui {

void paintLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                const QColor& colour) {
    const int flags = int(alignment) | Qt::TextWordWrap;
    const QRectF place = painter.boundingRect(area.adjusted(11, 8, -11, -8), flags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(place.adjusted(-5, -2, 5, 2), 4, 4);
    painter.setPen(colour);
    painter.drawText(place, flags, text);
}

} // namespace reticle::ui
