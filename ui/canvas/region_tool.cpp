#include "ui/canvas/region_tool.h"

#include <QPainterPathStroker>

#include "ui/canvas/navigation.h"
#include "ui/paint/region_painter.h"

namespace reticle::ui {
namespace {

using Shape = Region::Shape;

Region withHandleAt(Region region, size_t handle, Point place) {
    if (!region.isBoxed())
        region.points[handle] = place;
    else
        std::tie(region.points[handle % 2].x, region.points[handle / 2].y) = std::pair(place.x, place.y);
    return region;
}

bool isNear(Point a, QPointF b, double reach) {
    return std::hypot(a.x - b.x(), a.y - b.y()) <= reach;
}

} // namespace

RegionTool::RegionTool(Document& document) : document_(document), edits_(document) {
    connect(&document, &Document::graphChanged, this, [this] {
        if (document_.panes().empty()) arm(std::nullopt);
    });
}

void RegionTool::arm(std::optional<Shape> shape) {
    armed_ = shape;
    corners_.clear();
    counted_.clear();
    grab_.reset();
    Q_EMIT changed();
}

std::optional<Region> RegionTool::draftIn(const Pane& pane) const {
    if (corners_.empty() || pane.index != pane_) return std::nullopt;
    return Region{{}, armed_ == Shape::Angle && corners_.size() == 2 ? Shape::Line : *armed_, corners_};
}

bool RegionTool::press(const Pointer& pointer) {
    const std::optional<Pane> pointed = paneAt(document_, pointer.place);
    if (!pointer.isMain() || !pointed) return false;
    if (corners_.empty()) pane_ = pointed->index;
    if (!armed_) {
        grab_ = grabAt(pointer);
        if (grab_) document_.selectRegion(grab_->region.name);
        return grab_.has_value();
    }
    const Point place = snapped(pane().mapping.toImage(toPoint(pointer.place)), *armed_);
    if (armed_ == Shape::Point) {
        edits_.add({{}, Shape::Point, {place}}, pane());
        arm(std::nullopt);
    } else if (armed_ == Shape::Points) {
        count(place, pointer);
    } else if (armed_ == Shape::Polygon || armed_ == Shape::Angle || armed_ == Shape::Polyline) {
        addCorner(place, pointer);
    } else {
        const Region region{{}, *armed_, {place, place}};
        grab_ = {region, place, handlesOf(region).size() - 1, true};
    }
    return true;
}

void RegionTool::addCorner(Point place, const Pointer& pointer) {
    if (armed_ != Shape::Polyline && corners_.size() > 3 &&
        isNear(pane().mapping.toFrame(corners_.front()), pointer.place, pointer.reach)) {
        closePolygon();
        return;
    }
    // An arm with no length makes no angle.
    if (armed_ == Shape::Angle && corners_.size() > 1 && corners_[corners_.size() - 2] == place) return;
    corners_.resize(std::max<size_t>(corners_.size(), 1) - 1);
    corners_.insert(corners_.end(), 2, place);
    Q_EMIT changed();
    if (armed_ == Shape::Angle && corners_.size() == 4) closePolygon();
}

void RegionTool::count(Point place, const Pointer& pointer) {
    std::optional<Region> points = selected();
    if (!points || points->name != counted_) {
        edits_.add({{}, Shape::Points, {place}}, pane());
        counted_ = document_.region() ? document_.region()->name : "";
        return;
    }
    const auto isClicked = [&](Point point) {
        return point == place || isNear(pane().mapping.toFrame(point), pointer.place, pointer.reach);
    };
    if (std::erase_if(points->points, isClicked) == 0) points->points.push_back(place);
    if (points->points.empty())
        edits_.remove();
    else
        edits_.reshape(*points, pane());
}

void RegionTool::hover(QPointF place) {
    if (document_.panes().empty()) return;
    if (!corners_.empty()) {
        corners_.back() = snapped(pane().mapping.toImage(toPoint(place)), *armed_);
        Q_EMIT changed();
    } else if (const auto pointed = paneAt(document_, place); pointed && !grab_) {
        pane_ = pointed->index;
    }
}

void RegionTool::drag(const Pointer& pointer) {
    hover(pointer.place);
    if (!grab_ || document_.panes().empty()) return;
    const Point place = pane().mapping.toImage(toPoint(pointer.place));
    const Region& before = grab_->region;
    const Region after =
        grab_->handle
            ? withHandleAt(before, *grab_->handle, snapped(place, before.shape))
            : before.transformed({1, 1}, {std::round(place.x - grab_->from.x), std::round(place.y - grab_->from.y)});
    if (!grab_->isNew) {
        edits_.reshape(after, pane());
    } else if (after != before) {
        grab_->isNew = false;
        edits_.add(after, pane());
        if (const std::optional<Region> added = selected()) grab_->region.depth = added->depth;
    }
}

void RegionTool::release() {
    const std::optional<Grab> grab = std::exchange(grab_, std::nullopt);
    if (grab && !grab->isNew && armed_) arm(std::nullopt);
}

std::optional<Qt::CursorShape> RegionTool::cursorAt(const Pointer& pointer) const {
    if (armed_) return Qt::CrossCursor;
    return grabAt(pointer) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
}

bool RegionTool::doubleClick() {
    const bool drawing = armed_.has_value();
    if (!corners_.empty()) closePolygon();
    return drawing;
}

bool RegionTool::key(const QKeyEvent& event) {
    if (document_.panes().empty()) return false;
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter,
               erase = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    const Point arrow{double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
                      double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
    if (enter && !corners_.empty())
        closePolygon();
    else if (enter && !counted_.empty())
        arm(std::nullopt);
    else if (enter && armed_)
        addInMiddle();
    else if (erase && !corners_.empty())
        removeCorner();
    else if (erase &&
             std::ranges::any_of(document_.panes(), [this](const Pane& pane) { return selectedIn(pane).has_value(); }))
        edits_.remove();
    else if (arrow != Point{} && selected() && event.modifiers().testFlag(Qt::ControlModifier))
        nudge(arrow, event.modifiers().testFlag(Qt::ShiftModifier));
    else
        return false;
    return true;
}

Pane RegionTool::pane() const {
    const std::vector<Pane> panes = document_.panes();
    return panes[pane_ < panes.size() ? pane_ : 0];
}

std::optional<Region> RegionTool::selectedIn(const Pane& pane) const {
    const Region* region = document_.region();
    return region ? document_.regionGrid(pane).shown(*region) : std::nullopt;
}

Point RegionTool::snapped(Point place, Shape shape) const {
    const Size size = pane().plane.size;
    const auto along = [shape](double at, Index length) {
        return shape >= Shape::Line ? std::clamp(std::floor(at), 0.0, double(length - 1)) + 0.5
                                    : std::clamp(std::round(at), 0.0, double(length)) + 0.0;
    };
    return {along(place.x, size.x), along(place.y, size.y)};
}

std::optional<RegionTool::Grab> RegionTool::grabAt(const Pointer& pointer) const {
    const std::optional<Pane> pane = paneAt(document_, pointer.place);
    if (!pane || document_.regions().empty()) return std::nullopt;
    const Point place = pane->mapping.toImage(toPoint(pointer.place));
    if (const std::optional<Region> selected = selectedIn(*pane)) {
        const std::vector<Point> handles = handlesOf(*selected);
        for (size_t handle = 0; handle < handles.size(); ++handle)
            if (isNear(pane->mapping.toFrame(handles[handle]), pointer.place, pointer.reach))
                return Grab{*selected, place, handle};
        if (selected->holds(place)) return Grab{*selected, place};
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * pointer.reach);
    for (const Region& region : document_.regionGrid(*pane).shown(document_.regions()))
        if (stroker.createStroke(outlineOf(region, pane->mapping)).contains(pointer.place)) return Grab{region, place};
    return std::nullopt;
}

void RegionTool::closePolygon() {
    Region polygon{{}, *armed_};
    std::ranges::unique_copy(std::span(corners_).first(corners_.size() - 1), std::back_inserter(polygon.points));
    if (polygon.points.size() < (polygon.isLine() ? 2 : 3)) return;
    edits_.add(polygon, pane());
    arm(std::nullopt);
}

void RegionTool::removeCorner() {
    corners_.erase(corners_.end() - 2);
    if (corners_.size() == 1) corners_.clear();
    Q_EMIT changed();
}

void RegionTool::addInMiddle() {
    const Box frame = pane().frame;
    const auto at = [&](double right, double down) {
        const double reach = double(std::min(frame.x.size(), frame.y.size())) / 6;
        const Point place{double(frame.x.begin + frame.x.end) / 2 + right * reach,
                          double(frame.y.begin + frame.y.end) / 2 + down * reach};
        return snapped(pane().mapping.toImage(place), *armed_);
    };
    Region region{{}, *armed_, {at(-1, -1), at(1, 1)}};
    if (armed_ == Shape::Polygon || armed_ == Shape::Angle || armed_ == Shape::Polyline)
        region.points = {at(-1, 1), at(0, -1), at(1, 1)};
    if (armed_ == Shape::Line) region.points = {at(-1, 0), at(1, 0)};
    if (region.isPoints()) region.points = {at(0, 0)};
    edits_.add(region, pane());
    arm(std::nullopt);
}

void RegionTool::nudge(Point direction, bool resizes) {
    // As the screen has it, by a pixel of the screen or of the image, whichever is larger.
    const Point way = PlaneTransform{pane().mapping.transposed, {}, pane().mapping.step}.toImage(direction);
    const auto whole = [](double part) { return std::copysign(std::ceil(std::abs(part)), part); };
    const Region moved = selected()->transformed({1, 1}, {whole(way.x), whole(way.y)});
    edits_.reshape(resizes && !handlesOf(moved).empty()
                       ? withHandleAt(*selected(), handlesOf(moved).size() - 1, moved.points.back())
                       : moved,
                   pane());
}

} // namespace reticle::ui
