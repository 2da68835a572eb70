#pragma once

#include "core/operation/expression.h"
#include "filters/common/metric.h"

namespace reticle {

struct Module;

enum class Connectivity { Full, Face };
Parameter connectivityParameter();

Expression labelled(const Expression& mask, const Metric& metric, Connectivity connectivity);

/// What a filter of masks is to read. Labels stand for their mask, unless that would join some: then computing it
/// throws UsageError.
Expression asMask(const Expression& input, const Metric& metric, Connectivity connectivity);

/// As uint32. Throws UsageError if its values cannot be the numbers of objects.
Expression asLabels(const Expression& input);

/// `label` and `fill_holes`.
Module labelModule();

} // namespace reticle
