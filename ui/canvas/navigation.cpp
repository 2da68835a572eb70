#include "ui/canvas/navigation.h"

#include <QSize>

namespace reticle::ui {
namespace {

constexpr double largestZoom = 256;

} // namespace

void PlaneNavigation::pan(QPointF by) {
    Viewport viewport = document_.scene().viewport;
    const Point middle{viewport.width / 2.0 - by.x(), viewport.height / 2.0 - by.y()};
    viewport.centre = viewport.mapping(*document_.shownImage()).toImage(middle);
    moveTo(viewport);
}

void PlaneNavigation::zoom(double factor, QPointF about) {
    const ImageInfo& image = *document_.shownImage();
    Viewport viewport = document_.scene().viewport;
    const double fitting = Viewport::fitting(image, image.box(), viewport.width, viewport.height).zoom;
    const Point before = viewport.mapping(image).toImage(Point{about.x(), about.y()});
    viewport.zoom = std::clamp(viewport.zoom * factor, std::min(fitting / 4, 1.0), std::max(fitting, largestZoom));
    const Point after = viewport.mapping(image).toImage(Point{about.x(), about.y()});
    viewport.centre = {viewport.centre.x + before.x - after.x, viewport.centre.y + before.y - after.y};
    moveTo(viewport);
}

void PlaneNavigation::reset() {
    fitted_ = true;
    adapt({document_.scene().viewport.width, document_.scene().viewport.height});
}

void PlaneNavigation::adapt(QSize canvas) {
    Viewport viewport = document_.scene().viewport;
    viewport.width = std::max(canvas.width(), 1);
    viewport.height = std::max(canvas.height(), 1);
    if (const ImageInfo* image = document_.shownImage(); image && !document_.shownCamera()) {
        const std::pair size(image->size.x, image->size.y);
        if (std::exchange(imageSize_, size) != size) fitted_ = true;
        if (fitted_) {
            viewport = Viewport::fitting(*image, image->box(), viewport.width, viewport.height);
            viewport.zoom *= 0.96;
        }
    }
    document_.setViewport(viewport);
}

void PlaneNavigation::moveTo(Viewport viewport) {
    // Some of the image always stays in view.
    const ImageInfo& image = *document_.shownImage();
    const Mapping mapping = viewport.mapping(image);
    const double reach = 0.4 * std::min(viewport.width, viewport.height);
    const auto within = [reach](double centre, double step, Index size) {
        return std::clamp(centre, -reach * std::abs(step), double(size) + reach * std::abs(step));
    };
    viewport.centre = {within(viewport.centre.x, mapping.step.x, image.size.x),
                       within(viewport.centre.y, mapping.step.y, image.size.y)};
    fitted_ = false;
    document_.setViewport(viewport);
}

void CameraNavigation::drag(QPointF by) {
    const double degreesPerPixel = 240.0 / document_.scene().viewport.height;
    const auto turned = [&](Role role, double pixels) {
        return std::remainder(valueOf(role) + pixels * degreesPerPixel, 360);
    };
    const double upsideDown = std::abs(std::remainder(valueOf(Role::Elevation), 360)) > 90 ? -1 : 1;
    set(tr("Turn the volume"), {{Role::Azimuth, turned(Role::Azimuth, -by.x() * upsideDown)},
                                {Role::Elevation, turned(Role::Elevation, by.y())}});
}

void CameraNavigation::pan(QPointF by) {
    const QPointF shift = by / (document_.scene().viewport.height * zoomLevel());
    set(tr("Shift the volume"),
        {{Role::PanRight, valueOf(Role::PanRight) + shift.x()}, {Role::PanDown, valueOf(Role::PanDown) + shift.y()}});
}

void CameraNavigation::zoom(double factor, QPointF about) {
    const Viewport& viewport = document_.scene().viewport;
    const Interval allowed = document_.shownCamera()->withRole(Role::Zoom)->range;
    const double before = zoomLevel(), after = std::clamp(before * factor, allowed.low, allowed.high);
    const QPointF fromMiddle = (about - QPointF(viewport.width, viewport.height) / 2) / viewport.height;
    const QPointF shift = fromMiddle * (1 / after - 1 / before);
    set(tr("Zoom the volume"), {{Role::Zoom, after},
                                {Role::PanRight, valueOf(Role::PanRight) + shift.x()},
                                {Role::PanDown, valueOf(Role::PanDown) + shift.y()}});
}

void CameraNavigation::reset() {
    set(tr("Fit the volume"), {{Role::Zoom, 1}, {Role::PanRight, 0}, {Role::PanDown, 0}});
}

double CameraNavigation::valueOf(Role role) const {
    const Node& node = *document_.graph().find(document_.shown());
    return std::get<double>(node.values.at(document_.shownCamera()->withRole(role)->key));
}

void CameraNavigation::set(const QString& label, const std::map<Role, double>& values) {
    document_.edit(label, [&](Graph& graph) {
        for (const auto& [role, value] : values) {
            const Parameter& parameter = *document_.shownCamera()->withRole(role);
            // To the digits that a field has room for.
            const double rounded =
                QString::number(value, 'f', role == Role::Azimuth || role == Role::Elevation ? 2 : 5).toDouble();
            graph[graph.output].values[parameter.key] = std::clamp(rounded, parameter.range.low, parameter.range.high);
        }
    });
}

} // namespace reticle::ui
