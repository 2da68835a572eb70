#include "ui/canvas/region_tool.h"

#include <QPainterPathStroker>

#include "core/graph/region_grid.h"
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
        if (!document_.showsPlane()) arm(std::nullopt);
    });
}

void RegionTool::arm(std::optional<Shape> shape) {
    armed_ = shape;
    corners_.clear();
    grab_.reset();
    Q_EMIT changed();
}

bool RegionTool::press(QPointF at, double reach) {
    if (!document_.showsPlane()) return false;
    if (!armed_) {
        grab_ = grabAt(at, reach);
        if (grab_) document_.selectRegion(grab_->region.name);
        return grab_.has_value();
    }
    const Point place = snapped(mapping().toImage(toPoint(at)), *armed_);
    if (armed_ == Shape::Point) {
        edits_.add({{}, Shape::Point, {place}});
        arm(std::nullopt);
    } else if (armed_ != Shape::Polygon) {
        const Region region{{}, *armed_, {place, place}};
        grab_ = {region, place, handlesOf(region).size() - 1, true};
    } else if (corners_.size() > 3 && isNear(mapping().toFrame(corners_.front()), at, reach)) {
        closePolygon();
    } else {
        corners_.resize(std::max<size_t>(corners_.size(), 1) - 1);
        corners_.insert(corners_.end(), 2, place);
        Q_EMIT changed();
    }
    return true;
}

void RegionTool::move(QPointF to) {
    if (!document_.showsPlane()) return;
    const Point place = mapping().toImage(toPoint(to));
    if (!corners_.empty()) {
        corners_.back() = snapped(place, Shape::Polygon);
        Q_EMIT changed();
    }
    if (!grab_) return;
    const Region& before = grab_->region;
    const Region after =
        grab_->handle
            ? withHandleAt(before, *grab_->handle, snapped(place, before.shape))
            : before.transformed({1, 1}, {std::round(place.x - grab_->from.x), std::round(place.y - grab_->from.y)});
    if (!grab_->isNew) {
        edits_.reshape(after);
    } else if (after != before) {
        grab_->isNew = false;
        edits_.add(after);
    }
}

void RegionTool::release() {
    const std::optional<Grab> grab = std::exchange(grab_, std::nullopt);
    if (grab && !grab->isNew && armed_) arm(std::nullopt);
}

bool RegionTool::doubleClick() {
    const bool drawing = armed_.has_value();
    if (!corners_.empty()) closePolygon();
    return drawing;
}

bool RegionTool::key(const QKeyEvent& event) {
    if (!document_.showsPlane()) return false;
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter,
               erase = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    const Point arrow{double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
                      double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
    if (enter && !corners_.empty())
        closePolygon();
    else if (enter && armed_)
        addInMiddle();
    else if (erase && !corners_.empty())
        removeCorner();
    else if (erase && selected())
        edits_.remove();
    else if (arrow != Point{} && selected() && event.modifiers().testFlag(Qt::ControlModifier))
        nudge(arrow, event.modifiers().testFlag(Qt::ShiftModifier));
    else
        return false;
    return true;
}

std::optional<Region> RegionTool::selected() const {
    const Region* region = document_.region();
    return region ? RegionGrid(document_.plan(), document_.shown()).shown(*region) : std::nullopt;
}

Point RegionTool::snapped(Point place, Shape shape) const {
    const Size& size = document_.shownImage()->size;
    const auto along = [shape](double at, Index length) {
        return shape == Shape::Line || shape == Shape::Point ? std::clamp(std::floor(at), 0.0, double(length - 1)) + 0.5
                                                             : std::clamp(std::round(at), 0.0, double(length)) + 0.0;
    };
    return {along(place.x, size.x), along(place.y, size.y)};
}

std::optional<RegionTool::Grab> RegionTool::grabAt(QPointF at, double reach) const {
    if (!document_.showsPlane()) return std::nullopt;
    const Point place = mapping().toImage(toPoint(at));
    if (const std::optional<Region> selected = this->selected()) {
        const std::vector<Point> handles = handlesOf(*selected);
        for (size_t handle = 0; handle < handles.size(); ++handle)
            if (isNear(mapping().toFrame(handles[handle]), at, reach)) return Grab{*selected, place, handle};
        if (selected->holds(place)) return Grab{*selected, place};
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    for (const Region& region : RegionGrid(document_.plan(), document_.shown()).shown(document_.graph().regions))
        if (stroker.createStroke(outlineOf(region, mapping())).contains(at)) return Grab{region, place};
    return std::nullopt;
}

void RegionTool::closePolygon() {
    Region polygon{{}, Shape::Polygon};
    std::ranges::unique_copy(std::span(corners_).first(corners_.size() - 1), std::back_inserter(polygon.points));
    if (polygon.points.size() < 3) return;
    edits_.add(polygon);
    arm(std::nullopt);
}

void RegionTool::removeCorner() {
    corners_.erase(corners_.end() - 2);
    if (corners_.size() == 1) corners_.clear();
    Q_EMIT changed();
}

void RegionTool::addInMiddle() {
    const Viewport& viewport = document_.scene().viewport;
    const auto at = [&](double right, double down) {
        const double reach = std::min(viewport.width, viewport.height) / 6.0;
        return snapped(
            mapping().toImage(Point{viewport.width / 2.0 + right * reach, viewport.height / 2.0 + down * reach}),
            *armed_);
    };
    Region region{{}, *armed_, {at(-1, -1), at(1, 1)}};
    if (armed_ == Shape::Polygon) region.points = {at(-1, 1), at(0, -1), at(1, 1)};
    if (armed_ == Shape::Line) region.points = {at(-1, 0), at(1, 0)};
    if (armed_ == Shape::Point) region.points = {at(0, 0)};
    edits_.add(region);
    arm(std::nullopt);
}

void RegionTool::nudge(Point direction, bool resizes) {
    // As the screen has it, by a pixel of the screen or of the image, whichever is larger.
    const Point way = PlaneTransform{mapping().transposed, {}, mapping().step}.toImage(direction);
    const auto whole = [](double part) { return std::copysign(std::ceil(std::abs(part)), part); };
    const Region moved = selected()->transformed({1, 1}, {whole(way.x), whole(way.y)});
    edits_.reshape(resizes ? withHandleAt(*selected(), handlesOf(moved).size() - 1, moved.points.back()) : moved);
}

} // namespace reticle::ui
