#pragma once

#include "core/flow.h"
#include "filters/common/metric.h"

namespace reticle {

struct Module;

enum class Connectivity { Full, Face };
Parameter connectivityParameter();

Flow labelled(const Flow& mask, const Metric& metric, Connectivity connectivity);

/// As uint32. Throws UsageError if its values cannot be the numbers of objects.
Flow asLabels(const Flow& input);

/// `label` and `fill_holes`.
Module labelModule();

} // namespace reticle
