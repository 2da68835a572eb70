#include "core/view/panes.h"

#include "core/image/geometry.h"

namespace reticle {
namespace {

Box frameOf(const Scene& scene, size_t index) {
    constexpr Index gap = 2;
    const Viewport& viewport = scene.viewport;
    if (!scene.isOrtho() || scene.orthoView.enlarged == index) return {{0, viewport.width}, {0, viewport.height}};
    const auto half = [](Index length, bool second) {
        const Index size = std::max<Index>((length - gap) / 2, 1);
        return second ? Range{length - size, length} : Range{0, size};
    };
    return {half(viewport.width, index % 2 == 1), half(viewport.height, index >= 2)};
}

std::array<Axis, 3> normalsOf(const Calibration& calibration) {
    std::array normals{Axis::Z, Axis::X, Axis::Y};
    if (!calibration.patient) {
        if (calibration.turn.transposed) std::swap(normals[1], normals[2]);
        return normals;
    }
    const Orientation axes = orthonormal(calibration.directions);
    const auto moveTo = [&](auto place, size_t patientAxis) {
        const auto nearness = [&](Axis axis) { return std::abs(axes[size_t(axis)][patientAxis]); };
        std::iter_swap(place, std::ranges::max_element(place, normals.end(), {}, nearness));
    };
    moveTo(normals.begin(), 2);
    moveTo(normals.begin() + 1, 0);
    return normals;
}

/// The flips and the transposition that show the planes across an axis upright.
PlaneTransform uprightIn(ImageInfo volume, Axis normal) {
    Calibration& calibration = volume.calibration;
    calibration.directions = orthonormal(calibration.directions);
    if (calibration.patient || normal == Axis::Z) return uprightMapping(flattened(volume, normal, {0, 1}));
    // The axis that a pane shares with the xy plane runs as it does there.
    const bool flipped = normal == Axis::X ? calibration.turn.flipsY : calibration.turn.flipsX;
    return {.transposed = (normal == Axis::X) != calibration.turn.transposed, .step = {flipped ? -1.0 : 1.0, 1}};
}

/// From a volume's voxel offsets to true proportions. Unlike the world, it gives an axis with no spacing that of x.
Affine toDrawn(const Calibration& calibration) {
    const Triple spacing = calibration.proportions();
    // Without the rounding of the file's directions, which would make every plane oblique.
    const Orientation axes = calibration.isSheared() ? calibration.directions : orthonormal(calibration.directions);
    return {{spacing[0] * axes[0], spacing[1] * axes[1], spacing[2] * axes[2]}};
}

/// How long the volume is along a unit vector.
double extentAlong(const Triple& direction, const ImageInfo& volume) {
    const Affine drawn = toDrawn(volume.calibration);
    double extent = 0;
    for (size_t axis = 0; axis < 3; ++axis)
        extent += std::abs(dot(direction, drawn.steps[axis])) * volume.size.spatial()[axis];
    return extent;
}

/// The plane through a position with these axes in the world, with pixels of the volume's finest spacing.
Pane obliquePane(const ImageInfo& volume, const Orientation& axes, const Triple& position) {
    const Affine drawn = toDrawn(volume.calibration);
    const double pixel = std::ranges::min(volume.calibration.proportions());
    const Triple middle = 0.5 * volume.size.spatial();
    Pane pane{.plane = volume, .oblique = true};
    Triple toMiddle{0, 0, -dot(axes[2], drawn(position - middle)) / pixel};
    for (size_t axis = 0; axis < 3; ++axis) {
        pane.toVolume.steps[axis] = inTermsOf(drawn.steps, pixel * axes[axis]);
        pane.plane.size[Axis(axis)] =
            axis == 2 ? 1 : Index(std::clamp(std::ceil(extentAlong(axes[axis], volume) / pixel - 1e-6), 1.0, 1e9));
        if (axis < 2) toMiddle[axis] = double(pane.plane.size[Axis(axis)] - 1) / 2;
    }
    pane.toVolume.first = middle - Triple{0.5, 0.5, 0.5} - pane.toVolume.along(toMiddle);
    pane.plane.calibration = calibrationOf(pane.toVolume, volume.calibration);
    return pane;
}

Pane paneThrough(const ImageInfo& volume, Axis normal, const Orientation& rotation, const Triple& position) {
    const Orientation upright = orthonormal(volume.calibration.directions);
    const auto own = axesAcross(normal);
    Orientation axes{};
    bool isOwn = true;
    for (size_t axis = 0; axis < 3; ++axis) {
        axes[axis] = Affine{rotation}(upright[size_t(own[axis])]);
        const Triple step = toDrawn(volume.calibration).steps[size_t(own[axis])];
        isOwn = isOwn && (axis == 2 || dot(axes[axis], step) > (1 - 1e-12) * norm(step));
    }
    Pane pane =
        isOwn ? Pane::straight(volume, normal, Index(position[size_t(normal)])) : obliquePane(volume, axes, position);
    pane.normal = normal;
    pane.axes = axes;
    return pane;
}

/// The position in a pane's plane that lies before or behind one in the volume.
Point footOf(const Pane& pane, const Triple& position) {
    const Triple at = pane.toVolume.inverse().ofPosition(position);
    // The planes behind it are shifted in a sheared volume.
    const Calibration& calibration = pane.plane.calibration;
    if (!calibration.isSheared()) return {at[0], at[1]};
    const Affine drawn = toDrawn(calibration);
    const Triple shift =
        inTermsOf({drawn.steps[0], drawn.steps[1], orthonormal(calibration.directions)[2]}, drawn.steps[2]);
    return {at[0] + (at[2] - 0.5) * shift[0], at[1] + (at[2] - 0.5) * shift[1]};
}

} // namespace

Pane Pane::straight(const ImageInfo& volume, Axis normal, Index plane) {
    Pane pane{.normal = normal,
              .plane = flattened(volume, normal, Range::at(plane)),
              .toVolume = planeAcross(normal, Range::at(plane))};
    pane.axes = orthonormal(pane.plane.calibration.directions);
    pane.mapping = uprightMapping(pane.plane);
    pane.frame = pane.mapping.toFrame(pane.plane.box());
    return pane;
}

Triple Pane::volumeAt(Point inFrame) const {
    const Point inPlane = mapping.toImage(inFrame);
    return toVolume.ofPosition({inPlane.x, inPlane.y, 0.5});
}

Point Pane::toFrame(const Triple& position) const {
    return mapping.toFrame(footOf(*this, position));
}

Point Pane::onScreen(const Triple& direction) const {
    const Point along{std::copysign(1, mapping.step.x) * dot(direction, axes[0]),
                      std::copysign(1, mapping.step.y) * dot(direction, axes[1])};
    return mapping.transposed ? Point{along.y, along.x} : along;
}

Triple Pane::inWorld(Point direction) const {
    if (mapping.transposed) std::swap(direction.x, direction.y);
    return std::copysign(1, mapping.step.x) * direction.x * axes[0] +
           std::copysign(1, mapping.step.y) * direction.y * axes[1];
}

std::array<Pane, 3> slicesOf(const Scene& scene, const ImageInfo& volume) {
    const OrthoView& view = scene.orthoView;
    const Orientation upright = orthonormal(volume.calibration.directions);
    std::array<Pane, 3> panes;
    double pixelsPerLength = INFINITY;
    for (size_t index = 0; const Axis normal : normalsOf(volume.calibration)) {
        Pane& pane = panes[index] = paneThrough(volume, normal, view.rotations[index], scene.positionIn(volume.size));
        pane.index = index++;
        pane.frame = frameOf(scene, pane.index);
        pane.mapping = uprightIn(volume, normal);
        // The scale does not change as the planes turn.
        const auto lengthOf = [&](bool first) {
            return extentAlong(upright[size_t(axesAcross(normal)[first ? 0 : 1])], volume);
        };
        if (view.shows(pane.index) || view.enlarged == OrthoView::cameraIndex)
            pixelsPerLength =
                std::min({pixelsPerLength, double(pane.frame.x.size()) / lengthOf(!pane.mapping.transposed),
                          double(pane.frame.y.size()) / lengthOf(pane.mapping.transposed)});
    }
    pixelsPerLength *= 0.94 * view.zoom;

    for (Pane& pane : panes) {
        const auto perPixel = [&](size_t axis) {
            return 1 / (pixelsPerLength * norm(toDrawn(volume.calibration)(pane.toVolume.steps[axis])));
        };
        PlaneTransform& mapping = pane.mapping;
        mapping.step = {mapping.step.x * perPixel(0), mapping.step.y * perPixel(1)};
        mapping.origin = footOf(pane, 0.5 * volume.size.spatial() + view.shift);
        // With this nudge no screen pixel lies just between two voxels, where the order of storage would decide.
        constexpr double nudge = 1e-4;
        mapping.origin = mapping.toImage(Point{nudge - double(pane.frame.x.begin + pane.frame.x.end) / 2,
                                               nudge - double(pane.frame.y.begin + pane.frame.y.end) / 2});
    }
    return panes;
}

std::vector<Pane> panesOf(const Scene& scene, const ImageInfo& volume) {
    std::vector<Pane> panes;
    if (scene.isOrtho()) {
        std::ranges::copy_if(slicesOf(scene, volume), std::back_inserter(panes),
                             [&](const Pane& pane) { return scene.orthoView.shows(pane.index); });
        return panes;
    }
    Pane& pane = panes.emplace_back(Pane::straight(volume, Axis::Z, scene.crosshairIn(volume.size).z.begin));
    pane.frame = frameOf(scene, 0);
    pane.mapping = scene.viewport.mapping(volume);
    return panes;
}

Box cameraPane(const Scene& scene) {
    return frameOf(scene, OrthoView::cameraIndex);
}

} // namespace reticle
