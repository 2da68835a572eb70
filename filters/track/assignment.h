#pragma once

#include <vector>

#include "core/base/progress.h"

namespace reticle {

struct Option {
    int column;
    double cost;
};

/// The linear assignment problem, by shortest augmenting paths (Jonker and Volgenant 1987). Each row takes one of its
/// options, or -1 at the cost `alone`; no two take the same column, and the sum of the costs is the least.
std::vector<int> cheapestAssignment(const std::vector<std::vector<Option>>& rows, int columns, double alone,
                                    const Progress& progress);

} // namespace reticle
