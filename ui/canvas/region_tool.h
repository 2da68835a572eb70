#pragma once

#include <QKeyEvent>

#include "ui/canvas/tool.h"
#include "ui/model/region_edits.h"

namespace reticle::ui {

/// Draws, selects and reshapes regions in any pane. Each function that returns a bool says whether it has taken the
/// event.
class RegionTool : public QObject, public Tool {
    Q_OBJECT

public:
    explicit RegionTool(Document& document);

    /// The next press begins one. With nothing, a press selects or pans.
    void arm(std::optional<Region::Shape> shape);
    std::optional<Region::Shape> armed() const { return armed_; }
    /// The polygon or angle that is being drawn in a pane, if any; its last corner follows the pointer.
    std::optional<Region> draftIn(const Pane& pane) const;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    /// For a move with no button down.
    void hover(QPointF place);
    bool doubleClick();
    bool key(const QKeyEvent& event);

Q_SIGNALS:
    void changed();

private:
    struct Grab {
        Region region; ///< As it was.
        Point from;
        std::optional<size_t> handle; ///< Nothing for all of it.
        bool isNew = false;
    };

    /// The one that is drawn in, or else was last pointed at. There must be one.
    Pane pane() const;
    /// In a pane's pixels, if it lies in its plane.
    std::optional<Region> selectedIn(const Pane& pane) const;
    std::optional<Region> selected() const { return selectedIn(pane()); }
    /// Lines, angles and points lie on the centres of pixels, and the others on their corners.
    Point snapped(Point place, Region::Shape shape) const;
    std::optional<Grab> grabAt(const Pointer& pointer) const;
    void addCorner(Point place, const Pointer& pointer);
    /// Adds a point to the ones that are being counted, or takes away the one at that place.
    void count(Point place, const Pointer& pointer);
    void closePolygon();
    void removeCorner();
    void addInMiddle();
    void nudge(Point direction, bool resizes);

    Document& document_;
    RegionEdits edits_;
    std::optional<Region::Shape> armed_;
    size_t pane_ = 0;
    std::vector<Point> corners_;
    std::optional<Grab> grab_;
    std::string counted_; ///< The name of the region that gets the next point.
};

} // namespace reticle::ui
