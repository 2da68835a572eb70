#pragma once

#include "core/experiment/experiment_summary.h"

namespace reticle {

/// The column that a time point has where the images state their frame interval.
inline const std::string secondsName = "seconds";

/// The rows of all images in one table, with their attributes. Of the measured columns it has those that are `wanted`,
/// by their names in lower case. Without `withRows` it has only the columns. Throws UsageError.
Table gathered(const ExperimentImages& images, const Summariser::AllRows& rows,
               const std::function<bool(const std::string&)>& wanted, bool withRows, Progress& progress);

} // namespace reticle
