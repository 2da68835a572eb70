#pragma once

#include <array>
#include <vector>

#include "core/base/progress.h"

namespace reticle {

/// What may have become of an object: it ends, goes on as one object of the next frame, or divides into two.
struct Fate {
    std::array<int, 2> successors{-1, -1};
    double weight = 0;
};

/// Turns each fate's weight from its odds into its probability, given that each object has one fate and that no two
/// have the same successor. This is loopy belief propagation, after Williams and Lau (2014).
void weighFates(std::vector<std::vector<Fate>>& objects, size_t successors, const Progress& progress);

} // namespace reticle
