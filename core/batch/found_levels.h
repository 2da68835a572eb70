#pragma once

#include "core/batch/batch.h"
#include "core/graph/held_levels.h"

namespace reticle {

/// The automatic levels that lead to a listed batch's outputs, in each of its images and time points. An image that
/// cannot be read plays no part. Throws UsageError if there is no such level, or one that differs between channels.
FoundLevels findLevels(const Toolkit& toolkit, const Batch& batch, const std::string& device, Index memory,
                       Progress& progress);

} // namespace reticle
