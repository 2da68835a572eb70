#include "core/image/image_info.h"

#include <algorithm>

#include "core/base/units.h"

namespace reticle {

Turn Turn::ofTag(int tag) {
    return {tag >= 5 && tag <= 8, tag == 2 || tag == 3 || tag == 7 || tag == 8,
            tag == 3 || tag == 4 || tag == 6 || tag == 7};
}

int Turn::tag() const {
    int found = 1;
    while (ofTag(found) != *this) ++found;
    return found;
}

bool Channel::isInverted() const {
    const auto brightness = [](const Rgb& colour) { return colour[0] + colour[1] + colour[2]; };
    return !colours.empty() && brightness(colours.back()) < brightness(colours.front());
}

bool Channel::isRamp() const {
    constexpr int largestStep = 24;
    const auto jumps = [](const Rgb& a, const Rgb& b) {
        return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])}) > largestStep;
    };
    return !colours.empty() && colours.front() != colours.back() &&
           std::ranges::adjacent_find(colours, jumps) == colours.end();
}

Affine Calibration::toWorld() const {
    Affine affine{directions, origin};
    for (size_t axis = 0; axis < 3; ++axis) affine.steps[axis] = spacing[axis].value_or(pitch[axis]) * directions[axis];
    return affine;
}

bool Calibration::isSheared() const {
    // About a tenth of a degree: files round their directions.
    const auto slants = [this](size_t a, size_t b) { return std::abs(dot(directions[a], directions[b])) > 2e-3; };
    return slants(0, 1) || slants(1, 2) || slants(2, 0);
}

Triple Calibration::proportions() const {
    const double x = spacing[0].value_or(1);
    return {x, spacing[1].value_or(x), spacing[2].value_or(x)};
}

Calibration Calibration::in(const std::string& otherUnit) const {
    const auto from = metresPer(unit), to = metresPer(otherUnit);
    if (!from || !to) return *this;
    Calibration result = *this;
    result.unit = otherUnit;
    Triple along = inTermsOf(directions, origin);
    for (size_t axis = 0; axis < 3; ++axis) {
        if (!spacing[axis]) continue;
        result.spacing[axis] = *spacing[axis] * (*from / *to);
        along[axis] *= *from / *to;
    }
    // Outside a patient, the origin counts pixels along an axis with no spacing.
    if (*from != *to) result.origin = patient ? (*from / *to) * origin : Affine{directions}(along);
    return result;
}

ImageInfo FileGrid::image() const {
    return {.size = size, .calibration = calibration, .file = *this};
}

} // namespace reticle
