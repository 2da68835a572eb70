#include "ui/canvas/slice_navigation.h"

namespace reticle::ui {

void SliceNavigation::press(QPointF at) {
    document_.setCrosshair(under(centreOfPixel(at)));
}

void SliceNavigation::pan(QPointF by) {
    shiftBy(under({}) - under(toPoint(by)));
}

void SliceNavigation::nudge(QPointF direction) {
    const Triple way = under(toPoint(direction)) - under({});
    document_.setCrosshair(document_.crosshair() + (1 / norm(way)) * way);
}

void SliceNavigation::zoom(double factor, QPointF about) {
    constexpr double largestZoom = 256;
    const Triple before = under(toPoint(about));
    OrthoView view = document_.scene().orthoView;
    const double zoom = std::clamp(view.zoom * factor, 0.25, std::max(view.zoom * largestZoom / zoomLevel(), 1.0));
    // In the other two panes, the plane of this one stays where it is.
    const auto steps = pane().toVolume.steps;
    const Triple toCrosshair = document_.crosshair() - 0.5 * document_.shownImage()->size.spatial() - view.shift;
    view.shift = view.shift + inTermsOf(steps, toCrosshair)[2] * (1 - view.zoom / zoom) * steps[2];
    view.zoom = zoom;
    document_.setOrthoView(view);
    shiftBy(before - under(toPoint(about)));
}

void SliceNavigation::reset() {
    OrthoView view = document_.scene().orthoView;
    std::tie(view.zoom, view.shift) = std::pair(1, Triple{});
    document_.setOrthoView(view);
}

double SliceNavigation::zoomLevel() const {
    const Point step = pane().mapping.step;
    return 1 / std::max(std::abs(step.x), std::abs(step.y));
}

void SliceNavigation::step(int planes) {
    document_.setCrosshair(document_.crosshair() + planes * pane().toVolume.steps[2]);
}

std::optional<Box> SliceNavigation::voxelAt(QPointF place) const {
    return voxelHolding(under(centreOfPixel(place)));
}

void SliceNavigation::shiftBy(const Triple& voxels) {
    OrthoView view = document_.scene().orthoView;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double half = double(document_.shownImage()->size[allAxes[axis]]) / 2;
        view.shift[axis] = std::clamp(view.shift[axis] + voxels[axis], -half, half);
    }
    document_.setOrthoView(view);
}

} // namespace reticle::ui
