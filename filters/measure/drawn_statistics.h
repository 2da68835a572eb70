#pragma once

#include "filters/measure/label_statistics.h"
#include "filters/regions/covered.h"

namespace reticle {

/// The sums of painted labels on their own grid. They are cached block by block, under each block's content, so after
/// a stroke only the blocks that it has touched are measured anew.
LabelStatistics statisticsOfPainted(Context& context, PieceRequest request, const LabelMap& labels);

/// The sums of objects that are each drawn by themselves.
LabelStatistics statisticsOfCovered(Context& context, PieceRequest request, std::span<const CoveredObject> objects);

} // namespace reticle
