#pragma once

#include "core/files.h"

namespace reticle::bench {

/// One row of the results.
struct Case {
    std::string operation;
    SampleType type;
    int size; ///< The window's width, or the volume's side.
    std::string filter;
    std::vector<std::pair<std::string, std::string>> settings;
    Index channels = 1;

    bool orbits() const { return filter == "raycast"; }
};

std::vector<Case> allCases();

/// Uniform over the type's full scale.
Tile noise(const Size& size, SampleType type);

/// A photograph, repeated to fill the size and stretched over the type's full scale.
Tile repeated(const Reader& photograph, const Size& size, SampleType type);

/// A ball of a gyroid's values, from 0 to 4095.
Tile gyroid(Index side);

} // namespace reticle::bench
