#include "core/image/plane_transform.h"

namespace reticle {
namespace {

Box boxAround(Point a, Point b) {
    const auto range = [](double from, double to) {
        return Range{Index(std::floor(std::min(from, to))), Index(std::ceil(std::max(from, to)))};
    };
    return {range(a.x, b.x), range(a.y, b.y)};
}

Point firstCorner(const Box& box) {
    return {double(box.x.begin), double(box.y.begin)};
}

Point lastCorner(const Box& box) {
    return {double(box.x.end), double(box.y.end)};
}

/// As radiologists look at a plane.
Turn turnInPatient(const Orientation& orientation) {
    const Triple &x = orientation[0], &y = orientation[1];
    const Triple normal = cross(x, y);
    constexpr Triple left{1, 0, 0}, posterior{0, 1, 0}, inferior{0, 0, -1};
    const auto nearest =
        std::ranges::max_element(normal, {}, [](double part) { return std::abs(part); }) - normal.begin();
    const bool sagittal = nearest == 0, axial = nearest == 2;
    const Triple right = sagittal ? posterior : left, down = axial ? posterior : inferior;
    const bool transposed = std::abs(dot(x, down)) > std::abs(dot(x, right));
    return {transposed, dot(x, transposed ? down : right) < 0, dot(y, transposed ? right : down) < 0};
}

} // namespace

Point PlaneTransform::toFrame(Point image) const {
    const Point along{(image.x - origin.x) / step.x, (image.y - origin.y) / step.y};
    return transposed ? Point{along.y, along.x} : along;
}

Box PlaneTransform::toImage(const Box& frame) const {
    return boxAround(toImage(firstCorner(frame)), toImage(lastCorner(frame)));
}

Box PlaneTransform::toFrame(const Box& image) const {
    return boxAround(toFrame(firstCorner(image)), toFrame(lastCorner(image)));
}

PlaneTransform PlaneTransform::placedAt(const Box& frame) const {
    return {transposed, toImage(Point{-double(frame.x.begin), -double(frame.y.begin)}), step};
}

PlaneTransform operator*(const PlaneTransform& outer, const PlaneTransform& inner) {
    const Point step = outer.transposed ? Point{inner.step.y, inner.step.x} : inner.step;
    return {outer.transposed != inner.transposed,
            outer.toImage(inner.origin),
            {outer.step.x * step.x, outer.step.y * step.y}};
}

PlaneTransform uprightMapping(const ImageInfo& image) {
    const Calibration& calibration = image.calibration;
    const Turn turn = calibration.patient ? turnInPatient(calibration.directions) : calibration.turn;
    return {turn.transposed,
            {turn.flipsX ? double(image.size.x) : 0, turn.flipsY ? double(image.size.y) : 0},
            {turn.flipsX ? -1.0 : 1.0, turn.flipsY ? -1.0 : 1.0}};
}

Viewport Viewport::fitting(const ImageInfo& image, const Box& region, int width, int height) {
    const Point first = firstCorner(region), last = lastCorner(region);
    Viewport viewport{width, height, 1, {(first.x + last.x) / 2, (first.y + last.y) / 2}};
    const PlaneTransform mapping = viewport.mapping(image);
    const Point a = mapping.toFrame(first), b = mapping.toFrame(last);
    viewport.zoom = std::min(width / std::abs(b.x - a.x), height / std::abs(b.y - a.y));
    return viewport;
}

PlaneTransform Viewport::mapping(const ImageInfo& image) const {
    const Triple spacing = image.calibration.proportions();
    const double length = std::min(spacing[0], spacing[1]) / zoom;
    PlaneTransform result = uprightMapping(image);
    result.step = {result.step.x * length / spacing[0], result.step.y * length / spacing[1]};
    result.origin = {};
    const Point toMiddle = result.toImage(Point{width / 2.0, height / 2.0});
    result.origin = {centre.x - toMiddle.x, centre.y - toMiddle.y};
    return result;
}

} // namespace reticle
