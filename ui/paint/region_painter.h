#pragma once

#include <QPainter>
#include <QPainterPath>

#include "core/image/region.h"

namespace reticle::ui {

/// In the frame's pixels.
QPainterPath outlineOf(const Region& region, const PlaneTransform& mapping);

/// With the handles of the selected one; and a polygon or an angle that is being drawn.
void paintRegions(QPainter& painter, const std::vector<Region>& regions, const Region* selected, const ImageInfo& image,
                  const PlaneTransform& mapping, const std::optional<Region>& draft);

/// A line that shows on any image, for what a tool is drawing.
void strokeGuide(QPainter& painter, const QPainterPath& path);

/// The positions of an ROI's drag handles, in image coordinates. One with very many corners has none.
std::vector<Point> handlesOf(const Region& region);

} // namespace reticle::ui
