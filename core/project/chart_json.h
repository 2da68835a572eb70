#pragma once

#include "core/base/json.h"
#include "core/measure/chart.h"

namespace reticle {

json::Json chartJson(const Chart& chart);
/// Throws UsageError.
Chart readChart(const json::Json& json);

} // namespace reticle
