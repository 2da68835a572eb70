#pragma once

#include "ui/model/experiment_results.h"

namespace reticle::ui {

/// A row for each image, with its attributes, the files that it is made of and what is wrong with it.
Table listingTable(const ExperimentImages& images);

/// A row for each image, with its results. The third column, if the summary has any, is the one to colour.
Table resultsTable(const ExperimentList& list, const ExperimentResults& results);

} // namespace reticle::ui
