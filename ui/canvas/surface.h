#pragma once

#include <QWidget>

#include "ui/canvas/frame_exchange.h"

namespace reticle::ui {

/// Where a frame belongs on the surface now, in the screen's own pixels.
using Placement = std::function<QRectF(const FrameInfo&)>;

/// A widget that shows the newest frame: a QOpenGLWidget or, where there is no OpenGL, a plain one.
/// It fills the rest with its palette's window colour.
QWidget* makeSurface(FrameExchange& frames, const Placement& place);

} // namespace reticle::ui
