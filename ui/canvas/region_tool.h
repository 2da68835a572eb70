#pragma once

#include <QKeyEvent>

#include "ui/model/region_edits.h"

namespace reticle::ui {

/// Draws, selects and reshapes regions on a plane. Places are in the screen's own pixels, within one side of the
/// canvas. Each function that returns a bool says whether it has taken the event, which otherwise moves the view.
class RegionTool : public QObject {
    Q_OBJECT

public:
    explicit RegionTool(Document& document);

    /// The next press begins one. With nothing, a press selects or pans.
    void arm(std::optional<Region::Shape> shape);
    std::optional<Region::Shape> armed() const { return armed_; }
    /// A polygon that is being drawn; its last corner follows the pointer.
    const std::vector<Point>& corners() const { return corners_; }

    /// `reach` is how near a place must be to a handle or an outline.
    bool press(QPointF at, double reach);
    void move(QPointF to);
    void release();
    bool doubleClick();
    bool key(const QKeyEvent& event);
    /// Whether a press there would take hold of a region.
    bool canGrab(QPointF at, double reach) const { return grabAt(at, reach).has_value(); }

Q_SIGNALS:
    void changed();

private:
    struct Grab {
        Region region; ///< As it was.
        Point from;
        std::optional<size_t> handle; ///< Nothing for all of it.
        bool isNew = false;
    };

    PlaneTransform mapping() const { return document_.scene().viewport.mapping(*document_.shownImage()); }
    /// In the shown node's pixels, if it lies on its planes.
    std::optional<Region> selected() const;
    /// Lines and points lie on the centres of pixels, and the others on their corners.
    Point snapped(Point place, Region::Shape shape) const;
    std::optional<Grab> grabAt(QPointF at, double reach) const;
    void closePolygon();
    void removeCorner();
    void addInMiddle();
    void nudge(Point direction, bool resizes);

    Document& document_;
    RegionEdits edits_;
    std::optional<Region::Shape> armed_;
    std::vector<Point> corners_;
    std::optional<Grab> grab_;
};

} // namespace reticle::ui
