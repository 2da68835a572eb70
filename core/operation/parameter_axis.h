#pragma once

#include "core/operation/parameter.h"

namespace reticle {

/// The input's axis that a parameter counts along, if any. `values` are those of its node.
std::optional<Axis> axisOf(const Parameter& parameter, const Values& values);

} // namespace reticle
