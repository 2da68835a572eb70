#pragma once

#include <QPainter>

namespace reticle::ui {

/// These lie on the image, so they are the same in both themes.
inline const QColor guideColour(0xFF, 0xC8, 0x4A), plateColour(0, 0, 0, 150);

/// On a plate, a little way in from the area's edges.
void paintLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                const QColor& colour = Qt::white);

} // namespace reticle::ui
