#pragma once

#include <QWidget>

#include "ui/canvas/camera_navigation.h"
#include "ui/canvas/frame_exchange.h"
#include "ui/canvas/overlay.h"
#include "ui/canvas/paint_tool.h"
#include "ui/canvas/rotation_tool.h"
#include "ui/canvas/slice_navigation.h"
#include "ui/canvas/surface.h"
#include "ui/canvas/trace_tool.h"
#include "ui/canvas/window_level_tool.h"
#include "ui/canvas/wipe_tool.h"
#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// Shows the frames, and turns the pointer's and the keys' doings into navigation, or hands them to its tools.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Document& document, RenderScheduler& scheduler, FrameExchange& frames, LabelEditor& labels);

    void zoomBy(double factor);
    void zoomToActualSize();
    void fit();
    /// Lets the pane that was last pointed at fill the canvas, or brings the others back.
    void toggleEnlarged();
    RegionTool& regionTool() { return regions_; }
    TraceTool& traceTool() { return trace_; }
    PaintTool& paintTool() { return paint_; }
    /// Puts down whichever of those three is armed, and says whether any was.
    bool disarm();

Q_SIGNALS:
    /// Nothing, when the pointer is over no pixel.
    void pointedAt(const std::optional<reticle::Box>& pixel);
    void wantsPlayback();

private:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Of the pane that is being dragged in, or else was last pointed at. Nothing while there is no image to move.
    Navigation* navigation();
    std::vector<Blit> blitsOf(const FrameInfo& frame) const;
    /// Within the side that is being dragged in, or else pointed at.
    QPointF placeOf(const QMouseEvent& event);
    Pointer pointerAt(QPointF place, const QMouseEvent* event = nullptr) const;
    /// In the order in which they are offered a press.
    std::vector<Tool*> tools();
    Qt::CursorShape cursorAt(QPointF place);
    size_t paneIndexAt(QPointF place) const;
    void click(QPointF place);
    void follow();
    void pointAt(std::optional<QPointF> place);

    Document& document_;
    RenderScheduler& scheduler_;
    PlaneNavigation plane_;
    CameraNavigation camera_;
    std::array<SliceNavigation, 3> slices_;
    Sides sides_;
    RegionTool regions_;
    TraceTool trace_;
    PaintTool paint_;
    WipeTool wipe_{sides_};
    RotationTool rotation_{document_};
    WindowLevelTool windowLevel_{document_, scheduler_};
    QWidget* surface_;
    Overlay* overlay_;
    QPointF anchor_; ///< The place that says which pane is meant.
    std::optional<QPointF> pressedAt_;
    Triple crosshairAtPress_{};
    size_t clickedPane_ = 0;
    bool dragged_ = false;
    Tool* held_ = nullptr; ///< The one that took the press.
    double sideLeft_ = 0;
    std::optional<QPointF> pointer_; ///< In the screen's own pixels.
    QTimer wheelRest_, staleFrame_;
    int wheelRemainder_ = 0;
};

} // namespace reticle::ui
