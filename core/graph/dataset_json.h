#pragma once

#include "core/base/json.h"
#include "core/graph/dataset.h"

namespace reticle {

/// Adds the dataset's keys to a graph's JSON.
void writeDataset(const Dataset& data, json::Json& owner);
/// Throws UsageError.
Dataset readDataset(const json::Json& owner);

/// A value as people would type it.
std::string textOf(const json::Json& value);

} // namespace reticle
