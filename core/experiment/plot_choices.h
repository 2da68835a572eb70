#pragma once

#include "core/experiment/experiment_summary.h"

namespace reticle {

/// Lists the summary's quantities and factors, from the objects' table with no rows. Then it sets the summary's plot
/// to `wanted`, with a likely choice for each part that is automatic, or that names a column which is gone.
void choosePlot(ExperimentSummary& summary, const Table& columns, const TableChain& chain, const PlotSettings& wanted);

/// The values of a `summarise` node that gives a row for each image, with the statistics of the plotted column.
Values summaryByImage(const ExperimentSummary& summary);

/// A sentence in English on a summary's tests, for the methods of a paper. Empty if it has none.
std::string testsInWords(const ExperimentSummary& summary);

/// How the rows are compared for a plot whose settings are all given.
Design designOf(const PlotSettings& plot);

} // namespace reticle
