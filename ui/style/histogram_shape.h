#pragma once

#include <QPolygonF>
#include <QRectF>

#include "core/image/statistics.h"

namespace reticle::ui {

/// The outline of a histogram in a plot whose width stands for `axis`, with counts on a logarithmic scale.
QPolygonF outlineOf(const Histogram& histogram, const Interval& axis, const QRectF& plot);

} // namespace reticle::ui
