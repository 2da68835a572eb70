#include "core/image_info.h"

namespace reticle {

Triple Calibration::proportions() const {
    const double x = spacing[0].value_or(1);
    return {x, spacing[1].value_or(x), spacing[2].value_or(x)};
}

} // namespace reticle
