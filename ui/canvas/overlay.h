#pragma once

#include <QWidget>

#include "core/view/panes.h"
#include "ui/canvas/region_tool.h"
#include "ui/compare/sides.h"
#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// What is drawn over the frame: scale bar, letters, crosshair and handles, and why a frame is not to be trusted.
class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(const Document& document, const RenderScheduler& scheduler, const Sides& sides, const RegionTool& regions,
            std::vector<const Tool*> drawingTools);

    /// They show only while the pointer is near, and for a moment when they are new. That keeps the picture clean.
    void showGuides(bool shown);
    /// What it says of the frame; nothing, if that is finished and whole.
    QString remark() const;

private:
    void paintEvent(QPaintEvent* event) override;
    /// From the screen's own pixels.
    QPointF placeOf(Point place) const { return QPointF(place.x, place.y) / devicePixelRatio(); }
    QRectF placeOf(const Box& frame) const;

    /// Its regions, the marked object and the anatomical letters. `plane` describes what the pane shows.
    void paintPane(QPainter& painter, const QRectF& area, const Pane& pane, const ImageInfo& plane) const;
    /// The same in 2D, with a scale bar and a caption, for a side whose scene and image are given.
    void paintSide(QPainter& painter, const QRectF& area, const Scene& scene, const ImageInfo& image,
                   const QString& title) const;
    void paintComparison(QPainter& painter, const ImageInfo& image) const;
    void paintSlices(QPainter& painter, const ImageInfo& volume) const;
    void paintCamera(QPainter& painter) const;
    void paintCrosshair(QPainter& painter, const Pane& pane, const ImageInfo& volume) const;
    void paintMark(QPainter& painter, const Pane& pane) const;
    void paintRemark(QPainter& painter) const;
    void paintGuides(QPainter& painter, const Guides& guides) const;
    void paintScaleBar(QPainter& painter, const QRectF& area, const ImageInfo& image,
                       const PlaneTransform& mapping) const;
    void paintNotice(QPainter& painter, const QString& text) const;
    QString planesText(const ImageInfo& volume, const Scene& scene, Axis normal) const;

    const Document& document_;
    const RenderScheduler& scheduler_;
    const Sides& sides_;
    const RegionTool& regions_;
    std::vector<const Tool*> drawingTools_;
    bool showsGuides_ = false;
    QTimer newGuides_;
};

} // namespace reticle::ui
