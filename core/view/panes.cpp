#include "core/view/panes.h"

#include "core/image/geometry.h"

namespace reticle {
namespace {

Box quarter(const Viewport& viewport, size_t index) {
    constexpr Index gap = 2;
    const auto half = [](Index length, bool second) {
        const Index size = std::max<Index>((length - gap) / 2, 1);
        return second ? Range{length - size, length} : Range{0, size};
    };
    return {half(viewport.width, index % 2 == 1), half(viewport.height, index >= 2)};
}

std::array<Axis, 3> normalsOf(const ImageInfo& volume) {
    std::array normals{Axis::Z, Axis::X, Axis::Y};
    if (!volume.calibration.orientation) {
        if (volume.calibration.turn.transposed) std::swap(normals[1], normals[2]);
        return normals;
    }
    const auto moveTo = [&](auto place, size_t patientAxis) {
        const auto nearness = [&](Axis axis) {
            return std::abs((*volume.calibration.orientation)[size_t(axis)][patientAxis]);
        };
        std::iter_swap(place, std::ranges::max_element(place, normals.end(), {}, nearness));
    };
    moveTo(normals.begin(), 2);
    moveTo(normals.begin() + 1, 0);
    return normals;
}

PlaneTransform uprightIn(const Pane& pane, const Calibration& volume) {
    if (volume.orientation || pane.normal == Axis::Z) return uprightMapping(pane.plane);
    // The axis that a pane shares with the xy plane runs as it does there.
    const bool flipped = pane.normal == Axis::X ? volume.turn.flipsY : volume.turn.flipsX;
    return {.transposed = (pane.normal == Axis::X) != volume.turn.transposed, .step = {flipped ? -1.0 : 1.0, 1}};
}

} // namespace

Triple Pane::toVolume(Point place, Triple depth) const {
    const Point inPlane = mapping.toImage(place);
    depth[size_t(axesAcross(normal)[0])] = inPlane.x;
    depth[size_t(axesAcross(normal)[1])] = inPlane.y;
    return depth;
}

Point Pane::toFrame(const Triple& place) const {
    return mapping.toFrame(Point{place[size_t(axesAcross(normal)[0])], place[size_t(axesAcross(normal)[1])]});
}

Panes::Panes(const ImageInfo& volume, const Scene& scene) : camera(cameraPane(scene)), pixelsPerLength(INFINITY) {
    const Triple spacing = volume.calibration.proportions();
    const auto lengthOf = [&](Axis axis) { return double(volume.size[axis]) * spacing[size_t(axis)]; };
    for (size_t index = 0; const Axis normal : normalsOf(volume)) {
        Pane& pane = slices[index];
        pane = {normal, quarter(scene.viewport, index++), flattened(volume, normal, {0, 1})};
        pane.mapping = uprightIn(pane, volume.calibration);
        const auto axes = axesAcross(normal);
        pixelsPerLength =
            std::min({pixelsPerLength, double(pane.frame.x.size()) / lengthOf(axes[pane.mapping.transposed ? 1 : 0]),
                      double(pane.frame.y.size()) / lengthOf(axes[pane.mapping.transposed ? 0 : 1])});
    }
    pixelsPerLength *= 0.94 * scene.orthoView.zoom;

    for (Pane& pane : slices) {
        const auto axes = axesAcross(pane.normal);
        const auto perPixel = [&](Axis axis) { return 1 / (pixelsPerLength * spacing[size_t(axis)]); };
        const auto middle = [&](Axis axis) {
            return double(volume.size[axis]) / 2 + scene.orthoView.shift[size_t(axis)];
        };
        PlaneTransform& mapping = pane.mapping;
        mapping.step = {mapping.step.x * perPixel(axes[0]), mapping.step.y * perPixel(axes[1])};
        mapping.origin = {middle(axes[0]), middle(axes[1])};
        mapping.origin = mapping.toImage(Point{-double(pane.frame.x.begin + pane.frame.x.end) / 2,
                                               -double(pane.frame.y.begin + pane.frame.y.end) / 2});
    }
}

Box cameraPane(const Scene& scene) {
    return scene.isOrtho() ? quarter(scene.viewport, 3) : Box{{0, scene.viewport.width}, {0, scene.viewport.height}};
}

} // namespace reticle
