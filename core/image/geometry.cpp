#include "core/image/geometry.h"

namespace reticle {

Calibration calibrationOf(const Affine& grid, const Calibration& old) {
    const Affine world = old.toWorld();
    Calibration result = old;
    result.origin = world(grid.first);
    for (size_t axis = 0; axis < 3; ++axis) {
        const Triple& step = grid.steps[axis];
        double length = norm(world.along(step));
        Triple direction = (1 / length) * world.along(step);
        bool known = true;
        for (size_t from = 0; from < 3; ++from) {
            if (step[from] == 0) continue;
            known = known && old.spacing[from];
            if (std::ranges::count(step, 0.0) < 2) continue;
            // Along an old axis, its numbers carry over to the last digit.
            length = std::abs(step[from]) * old.spacing[from].value_or(old.pitch[from]);
            direction = std::copysign(1.0, step[from]) * old.directions[from];
        }
        result.directions[axis] = direction;
        result.spacing[axis] = known ? std::optional(length) : std::nullopt;
        result.pitch[axis] = known ? 1 : length;
    }
    // The turn for display is that of the old planes.
    if (std::abs(dot(result.directions[2], old.directions[2])) <= 0.7) result.turn = {};
    return result;
}

Affine toWorldInPixels(const Calibration& calibration) {
    return {calibration.directions,
            Affine{calibration.directions}(inTermsOf(calibration.toWorld().steps, calibration.origin))};
}

Orientation directionsOf(const Turn& turn) {
    return {(turn.flipsX ? -1.0 : 1.0) * unitAxes[turn.transposed ? 1 : 0],
            (turn.flipsY ? -1.0 : 1.0) * unitAxes[turn.transposed ? 0 : 1], unitAxes[2]};
}

Affine planeAcross(Axis normal, Range planes) {
    const auto [across, down, along] = axesAcross(normal);
    const Triple& deep = unitAxes[size_t(along)];
    return {{unitAxes[size_t(across)], unitAxes[size_t(down)], double(planes.size()) * deep},
            double(planes.begin + planes.end - 1) / 2 * deep};
}

ImageInfo flattened(ImageInfo volume, Axis normal, Range planes) {
    const auto axes = axesAcross(normal);
    volume.calibration = calibrationOf(planeAcross(normal, planes), volume.calibration);
    volume.size = {volume.size[axes[0]], volume.size[axes[1]], 1, volume.size.c, volume.size.t};
    return volume;
}

Box boundsOn(const Affine& toOther, const Box& box) {
    constexpr double slack = 1e-6, farthest = 1e15;
    const Triple corner = toOther.ofPosition({double(box.x.begin), double(box.y.begin), double(box.z.begin)});
    Box bounds = box;
    for (size_t axis = 0; axis < 3; ++axis) {
        double low = corner[axis], high = low;
        for (size_t edge = 0; edge < 3; ++edge) {
            const double reach = double(box[Axis(edge)].size()) * toOther.steps[edge][axis];
            (reach < 0 ? low : high) += reach;
        }
        // In this order, NaN gives an empty range.
        const auto whole = [&](double at) { return Index(std::min(farthest, std::max(-farthest, at))); };
        bounds[Axis(axis)] = {whole(std::floor(low + slack)), whole(std::ceil(high - slack))};
    }
    return bounds;
}

Subgrid withoutShear(const ImageInfo& image) {
    const Affine world = image.calibration.toWorld();
    const Orientation axes = orthonormal(image.calibration.directions);
    // The small shift keeps any voxel from lying halfway between two, so the nearest leads there and back.
    Affine toImage{.first = {1e-4, 1e-4, 0}};
    for (size_t axis = 1; axis < 3; ++axis) {
        const Triple step = inTermsOf(world.steps, dot(world.steps[axis], axes[axis]) * axes[axis]);
        std::copy_n(step.begin(), axis, toImage.steps[axis].begin());
    }
    const Box bounds = boundsOn(toImage.inverse(), image.box());
    toImage.first = toImage({double(bounds.x.begin), double(bounds.y.begin), 0});
    return {toImage, bounds.size()};
}

} // namespace reticle
