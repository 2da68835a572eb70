#include "core/image_info.h"

#include "core/units.h"

namespace reticle {

Triple Calibration::proportions() const {
    const double x = spacing[0].value_or(1);
    return {x, spacing[1].value_or(x), spacing[2].value_or(x)};
}

Calibration Calibration::in(const std::string& otherUnit) const {
    const auto from = metresPer(unit), to = metresPer(otherUnit);
    if (!from || !to) return *this;
    Calibration result = *this;
    result.unit = otherUnit;
    for (size_t axis = 0; axis < 3; ++axis) {
        if (spacing[axis]) result.spacing[axis] = *spacing[axis] * (*from / *to);
        result.origin[axis] *= *from / *to;
    }
    return result;
}

} // namespace reticle
