#include "core/image/geometry.h"

namespace reticle {
namespace {

Affine gridInSpecimen(const Calibration& calibration) {
    const Orientation axes = calibration.orientation.value_or(unitAxes);
    const auto [x, y, z] = calibration.proportions();
    return {{x * axes[0], y * axes[1], z * axes[2]}, calibration.origin};
}

} // namespace

Calibration calibrationOf(const Affine& grid, const Calibration& old) {
    const Orientation axes = old.orientation.value_or(unitAxes);
    const Triple spacing = old.proportions();
    Calibration result = old;
    Orientation directions{};
    for (size_t axis = 0; axis < 3; ++axis) {
        const Triple& step = grid.steps[axis];
        const bool straight = std::ranges::count(step, 0.0) == 2;
        Triple edge{};
        bool known = true;
        double length = 0;
        for (size_t from = 0; from < 3; ++from) {
            if (step[from] == 0) continue;
            known = known && old.spacing[from];
            edge = edge + step[from] * spacing[from] * axes[from];
            // Along an old axis, its numbers carry over to the last digit.
            length = straight ? std::abs(step[from]) * spacing[from] : norm(edge);
            directions[axis] = straight ? std::copysign(1.0, step[from]) * axes[from] : (1 / length) * edge;
        }
        result.spacing[axis] = known ? std::optional(length) : std::nullopt;
        result.origin = result.origin + grid.first[axis] * old.spacing[axis].value_or(0) * axes[axis];
    }
    if (std::abs(directions[2][2]) <= 0.7) result.turn = {};
    if (old.orientation)
        result.orientation = directions;
    else
        result.origin = {dot(directions[0], result.origin), dot(directions[1], result.origin),
                         dot(directions[2], result.origin)};
    return result;
}

Triple placeInSpecimen(const Calibration& calibration, const Triple& index) {
    return gridInSpecimen(calibration)(index);
}

Triple indexAt(const Calibration& calibration, const Triple& place) {
    return inTermsOf(gridInSpecimen(calibration).steps, place - calibration.origin);
}

std::array<Triple, 3> directionsOf(const Turn& turn) {
    return {(turn.flipsX ? -1.0 : 1.0) * unitAxes[turn.transposed ? 1 : 0],
            (turn.flipsY ? -1.0 : 1.0) * unitAxes[turn.transposed ? 0 : 1], unitAxes[2]};
}

Triple inTermsOf(const std::array<Triple, 3>& vectors, const Triple& sum) {
    const auto& [a, b, c] = vectors;
    return (1 / dot(a, cross(b, c))) * Triple{dot(sum, cross(b, c)), dot(sum, cross(c, a)), dot(sum, cross(a, b))};
}

ImageInfo flattened(ImageInfo volume, Axis normal, Range planes) {
    const auto [across, down, along] = axesAcross(normal);
    const Triple& deep = unitAxes[size_t(along)];
    const Affine grid{{unitAxes[size_t(across)], unitAxes[size_t(down)], double(planes.size()) * deep},
                      double(planes.begin + planes.end - 1) / 2 * deep};
    volume.calibration = calibrationOf(grid, volume.calibration);
    volume.size = {volume.size[across], volume.size[down], 1, volume.size.c, volume.size.t};
    return volume;
}

} // namespace reticle
