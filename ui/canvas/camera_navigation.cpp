#include "ui/canvas/camera_navigation.h"

#include "core/operation/camera_operation.h"

namespace reticle::ui {
namespace {

QPointF speedOf(const DragHandle::Pull& pull) {
    return {pull.perUnit.x, pull.perUnit.y};
}

} // namespace

void CameraNavigation::press(QPointF at) {
    const auto handle = handleAt(at);
    held_ = handle ? handle->pulls.front().key : "";
}

void CameraNavigation::drag(QPointF by, QPointF) {
    if (held_.empty()) {
        turn(by);
        return;
    }
    for (const DragHandle& handle : document_.guides().handles)
        if (handle.pulls.front().key == held_) pull(handle, by);
}

void CameraNavigation::pan(QPointF by) {
    const QPointF shift = by / (double(frame().y.size()) * zoomLevel());
    set(tr("Shift the volume"), {{keyOf(Role::PanRight), valueOf(Role::PanRight) + shift.x()},
                                 {keyOf(Role::PanDown), valueOf(Role::PanDown) + shift.y()}});
}

void CameraNavigation::zoom(double factor, QPointF about) {
    const Interval allowed = document_.filterOf(document_.camera()->name)->withRole(Role::Zoom)->range;
    const double before = zoomLevel(), after = std::clamp(before * factor, allowed.low, allowed.high);
    const auto width = double(frame().x.size()), height = double(frame().y.size());
    const QPointF fromMiddle = QPointF(inPane(about).x - width / 2, inPane(about).y - height / 2) / height;
    const QPointF shift = fromMiddle * (1 / after - 1 / before);
    set(tr("Zoom the volume"), {{keyOf(Role::Zoom), after},
                                {keyOf(Role::PanRight), valueOf(Role::PanRight) + shift.x()},
                                {keyOf(Role::PanDown), valueOf(Role::PanDown) + shift.y()}});
}

void CameraNavigation::reset() {
    set(tr("Fit the volume"), {{keyOf(Role::Zoom), 1}, {keyOf(Role::PanRight), 0}, {keyOf(Role::PanDown), 0}});
}

void CameraNavigation::step(int planes) {
    const Scene& scene = document_.scene();
    document_.setPlane(scene.z, std::clamp<Index>(scene.t + planes, 0, document_.shownImage()->size.t - 1));
}

std::optional<Box> CameraNavigation::voxelAt(QPointF) const {
    if (!document_.showsCrosshair()) return std::nullopt;
    return document_.scene().crosshairIn(document_.volume()->size);
}

Point CameraNavigation::inPane(QPointF place) const {
    return {place.x() - double(frame().x.begin), place.y() - double(frame().y.begin)};
}

std::optional<DragHandle> CameraNavigation::handleAt(QPointF place) const {
    const double reach = std::max(12.0, double(frame().y.size()) / 70);
    const auto distance = [at = inPane(place)](const DragHandle& handle) {
        // Of two in one place, the one in front is meant.
        return std::hypot(handle.place.x - at.x, handle.place.y - at.y) + (handle.hidden ? 3 : 0);
    };
    const std::vector<DragHandle> handles = document_.guides().handles;
    const auto nearest = std::ranges::min_element(handles, {}, distance);
    return nearest != handles.end() && distance(*nearest) <= reach ? std::optional(*nearest) : std::nullopt;
}

void CameraNavigation::turn(QPointF by) {
    const double degreesPerPixel = 240.0 / double(frame().y.size());
    const double upsideDown = std::abs(std::remainder(valueOf(Role::Elevation), 360)) > 90 ? -1 : 1;
    set(tr("Turn the volume"), {{keyOf(Role::Azimuth), valueOf(Role::Azimuth) - by.x() * upsideDown * degreesPerPixel},
                                {keyOf(Role::Elevation), valueOf(Role::Elevation) + by.y() * degreesPerPixel}});
}

void CameraNavigation::pull(const DragHandle& handle, QPointF by) {
    // Least squares, damped where two pulls move the handle along one line.
    const QPointF u = speedOf(handle.pulls.front()), v = handle.pulls.size() > 1 ? speedOf(handle.pulls[1]) : QPointF();
    const auto dot = QPointF::dotProduct;
    const double damping = (v.isNull() ? 1e-9 : 0.05) * (dot(u, u) + dot(v, v)) + 1e-12;
    const double uu = dot(u, u) + damping, vv = dot(v, v) + damping, uv = dot(u, v), determinant = uu * vv - uv * uv;
    const std::array changes{(vv * dot(u, by) - uv * dot(v, by)) / determinant,
                             (uu * dot(v, by) - uv * dot(u, by)) / determinant};
    std::map<std::string, double> values;
    for (const DragHandle::Pull& each : handle.pulls) {
        const double value =
            std::clamp(valueOf(each.key) + changes.at(values.size()), each.allowed.low, each.allowed.high);
        values[each.key] = value;
    }
    set(tr("Clip the volume"), values);
}

void CameraNavigation::set(const QString& label, const std::map<std::string, double>& values) {
    const std::string camera = document_.camera()->name;
    document_.edit(label, [&](Graph& graph) {
        for (const auto& [key, value] : values) {
            const Parameter& parameter = document_.filterOf(camera)->parameter(key);
            // To the digits that a field has room for.
            const QString text = parameter.isAngle() ? QString::number(std::remainder(value, 360), 'f', 2)
                                                     : QString::number(value, 'f', 5);
            graph[camera].values[key] = std::clamp(text.toDouble(), parameter.range.low, parameter.range.high);
        }
    });
}

} // namespace reticle::ui
