#include "ui/canvas/navigation.h"

#include <QSize>

namespace reticle::ui {
namespace {

constexpr double largestZoom = 256;

} // namespace

std::optional<Pane> paneAt(const Document& document, QPointF place) {
    for (const Pane& pane : document.panes())
        if (!document.scene().isOrtho() || toPoint(place).isIn(pane.frame)) return pane;
    return std::nullopt;
}

void Navigation::step(int planes) {
    const Size size = document_.shownImage()->size;
    const Scene& scene = document_.scene();
    const auto stepped = [planes](Index at, Index length) { return std::clamp<Index>(at + planes, 0, length - 1); };
    if (size.z > 1)
        document_.setPlane(stepped(scene.crosshairIn(size).z.begin, size.z), scene.t);
    else
        document_.setPlane(scene.z, stepped(scene.t, size.t));
}

std::optional<Box> Navigation::voxelHolding(const Triple& place) const {
    const ImageInfo& image = *document_.shownImage();
    Box voxel = document_.scene().crosshairIn(image.size);
    for (size_t axis = 0; axis < 3; ++axis) voxel[allAxes[axis]] = Range::at(Index(std::floor(place[axis])));
    return image.box().contains(voxel) ? std::optional(voxel) : std::nullopt;
}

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

std::optional<Box> PlaneNavigation::voxelAt(QPointF place) const {
    const Point at = document_.scene().viewport.mapping(*document_.shownImage()).toImage(centreOfPixel(place));
    return voxelHolding({at.x, at.y, document_.crosshair()[2]});
}

void PlaneNavigation::bringIntoView(const Box& box) {
    Viewport viewport = document_.scene().viewport;
    if (frame().contains(viewport.mapping(*document_.shownImage()).toFrame(Box{box.x, box.y}))) return;
    viewport.centre = {double(box.x.begin + box.x.end) / 2, double(box.y.begin + box.y.end) / 2};
    moveTo(viewport);
}

void PlaneNavigation::restore(const Viewport& stored) {
    if (!document_.showsPlane() || stored == Viewport()) return;
    Viewport viewport = document_.scene().viewport;
    viewport.centre = stored.centre;
    viewport.zoom =
        stored.zoom * std::min(double(viewport.width) / stored.width, double(viewport.height) / stored.height);
    moveTo(viewport);
    zoom(1, QPointF(viewport.width, viewport.height) / 2);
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
    const PlaneTransform mapping = viewport.mapping(image);
    const double reach = 0.4 * std::min(viewport.width, viewport.height);
    const auto within = [reach](double centre, double step, Index size) {
        return std::clamp(centre, -reach * std::abs(step), double(size) + reach * std::abs(step));
    };
    viewport.centre = {within(viewport.centre.x, mapping.step.x, image.size.x),
                       within(viewport.centre.y, mapping.step.y, image.size.y)};
    fitted_ = false;
    document_.setViewport(viewport);
}

} // namespace reticle::ui
