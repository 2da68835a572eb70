#pragma once

#include <QWidget>

#include "ui/canvas/frame_exchange.h"

namespace reticle::ui {

/// Where a frame is drawn, and what of the canvas it may cover there, in the screen's own pixels.
struct Blit {
    QRectF place;
    QRect within;
};
using Placement = std::function<std::vector<Blit>(const FrameInfo&)>;

/// A widget that shows the newest frame: a QOpenGLWidget or, where there is no OpenGL, a plain one.
/// It fills the rest with its palette's window colour.
QWidget* makeSurface(FrameExchange& frames, const Placement& place);

} // namespace reticle::ui
