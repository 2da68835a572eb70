#include "ui/canvas/rotation_tool.h"

#include <QLineF>

#include "ui/canvas/navigation.h"

namespace reticle::ui {
namespace {

/// Within about half a degree, a slice snaps back to the volume's own planes.
bool isNearlyStraight(const Orientation& rotation) {
    constexpr double reach = 0.009;
    return norm(rotation[0] - unitAxes[0]) < reach && norm(rotation[1] - unitAxes[1]) < reach;
}

} // namespace

std::vector<CrossLine> CrossLine::allIn(const Document& document, const Pane& pane) {
    const QPointF middle = toQt(pane.toFrame(document.crosshair()));
    const double arm = 0.36 * double(std::min(pane.frame.x.size(), pane.frame.y.size()));
    std::vector<CrossLine> lines;
    for (const Pane& slice : slicesOf(document.scene(), *document.shownImage())) {
        const Triple along = cross(pane.axes[2], slice.axes[2]);
        if (norm(along) < 1e-3) continue;
        const QPointF direction = toQt(pane.onScreen((1 / norm(along)) * along));
        lines.push_back({slice, direction, {middle + arm * direction, middle - arm * direction}});
    }
    return lines;
}

bool RotationTool::press(const Pointer& pointer) {
    if (!pointer.isMain() || !isOnHandle(pointer)) return false;
    pane_ = *paneAt(document_, pointer.place);
    arm_ = armTo(pointer.place);
    before_ = document_.scene().orthoView;
    return true;
}

void RotationTool::drag(const Pointer& pointer) {
    const Triple arm = armTo(pointer.place), normal = pane_.axes[2];
    const double angle = std::atan2(dot(cross(arm_, arm), normal), dot(arm_, arm));
    OrthoView view = document_.scene().orthoView;
    for (size_t slice = 0; slice < view.rotations.size(); ++slice) {
        if (slice == pane_.index) continue;
        Orientation rotation = before_.rotations[slice];
        for (Triple& axis : rotation) axis = rotated(axis, normal, angle);
        view.rotations[slice] = isNearlyStraight(rotation) ? unitAxes : orthonormal(rotation);
    }
    document_.setOrthoView(view);
}

bool RotationTool::isOnHandle(const Pointer& pointer) const {
    const std::optional<Pane> pane = paneAt(document_, pointer.place);
    if (!pane || !document_.showsCrosshair()) return false;
    for (const CrossLine& line : CrossLine::allIn(document_, *pane))
        for (const QPointF handle : line.handles)
            if (QLineF(handle, pointer.place).length() <= 1.3 * pointer.reach) return true;
    return false;
}

Triple RotationTool::armTo(QPointF place) const {
    return pane_.inWorld(toPoint(place - toQt(pane_.toFrame(document_.crosshair()))));
}

} // namespace reticle::ui
