#pragma once

#include <QPainter>
#include <QPainterPath>

#include "core/region.h"

namespace reticle::ui {

/// In the frame's pixels.
QPainterPath outlineOf(const Region& region, const Mapping& mapping);

/// With the handles of the selected one; and the corners of a polygon that is being drawn.
void paintRegions(QPainter& painter, const std::vector<Region>& regions, const Region* selected, const ImageInfo& image,
                  const Mapping& mapping, const std::vector<Point>& corners);

} // namespace reticle::ui
