#include "core/image/affine.h"

namespace reticle {

Triple Affine::ofPosition(const Triple& position) const {
    constexpr Triple toCentre{0.5, 0.5, 0.5};
    return (*this)(position - toCentre) + toCentre;
}

Affine Affine::inverse() const {
    return {{inTermsOf(steps, unitAxes[0]), inTermsOf(steps, unitAxes[1]), inTermsOf(steps, unitAxes[2])},
            inTermsOf(steps, -1 * first)};
}

Affine operator*(const Affine& outer, const Affine& inner) {
    const auto& [x, y, z] = inner.steps;
    return {{outer.along(x), outer.along(y), outer.along(z)}, outer(inner.first)};
}

Triple inTermsOf(const std::array<Triple, 3>& vectors, const Triple& sum) {
    const auto& [a, b, c] = vectors;
    const double volume = dot(a, cross(b, c));
    return {dot(sum, cross(b, c)) / volume, dot(sum, cross(c, a)) / volume, dot(sum, cross(a, b)) / volume};
}

Orientation orthonormal(const Orientation& directions) {
    Orientation axes = directions;
    for (size_t axis = 0; axis < 3; ++axis) {
        for (size_t before = 0; before < axis; ++before)
            axes[axis] = axes[axis] - dot(axes[axis], axes[before]) * axes[before];
        axes[axis] = (1 / norm(axes[axis])) * axes[axis];
    }
    return axes;
}

Triple rotated(const Triple& vector, const Triple& axis, double radians) {
    const double cosine = std::cos(radians);
    return cosine * vector + std::sin(radians) * cross(axis, vector) + (1 - cosine) * dot(axis, vector) * axis;
}

} // namespace reticle
