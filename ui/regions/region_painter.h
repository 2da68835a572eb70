#pragma once

#include <QPainter>
#include <QPainterPath>

#include "ui/model/document.h"

namespace reticle::ui {

/// In the frame's pixels.
QPainterPath outlineOf(const Region& region, const Mapping& mapping);

/// Such as `12.5 µm`.
QString lengthText(const Region& line, const Calibration& calibration);

/// The document's regions, with the handles of the selected one; and the corners of a polygon that is being drawn.
void paintRegions(QPainter& painter, const Document& document, const ImageInfo& image, const Mapping& mapping,
                  const std::vector<Point>& corners);

} // namespace reticle::ui
