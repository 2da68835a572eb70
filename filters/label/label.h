#pragma once

#include "core/operation/expression.h"
#include "filters/common/metric.h"

namespace reticle {

struct Module;

enum class Connectivity { Full, Face };
Parameter connectivityParameter();

Expression labelled(const Expression& mask, const Metric& metric, Connectivity connectivity);

/// The input as a mask. For a label image in which objects touch, and so would merge, computing it throws UsageError.
Expression asMask(const Expression& input, const Metric& metric, Connectivity connectivity);

/// The input as a uint32 label image. Throws UsageError if its values cannot be labels.
Expression asLabels(const Expression& input);

/// `label` and `fill_holes`.
Module labelModule();

} // namespace reticle
