#pragma once

#include <QPainter>

#include "core/project/figure.h"

// What is drawn on a figure's panel. Lengths are in points.

namespace reticle::ui {

QPointF placeIn(const QRectF& panel, Point shares);

/// Its head is as long as the text is high.
void paintArrow(QPainter& painter, const QLineF& arrow, double textHeight, const QColor& ink);

/// The top right or the bottom left of the panel, whichever is farther from the detail.
QRectF placeOfInset(const QRectF& panel, const Annotation& inset);
/// With a frame round it, and one round its detail.
void paintInset(QPainter& painter, const QRectF& panel, const Annotation& inset, const QImage& picture,
                const QColor& ink);

/// Such as `25 min`; without an interval, the time point's number.
QString timeStampOf(const ImageInfo& image, Index time);

} // namespace reticle::ui
