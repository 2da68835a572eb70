#pragma once

#include <variant>

#include "filters/median/footprint.h"

namespace reticle {

/// A fixed sequence of minima and maxima that finds the medians of a whole tile of neighbouring windows.
///
/// It sorts what all the windows share, drops the ranks that can no longer be a median, halves the tile, merges in
/// what each half adds, and recurses (Adams 2021, Sugy 2025). It becomes source code, or the CPU interprets it.
struct Network {
    /// Values are numbered, and each is written once. This stands for one that nothing reads.
    static constexpr int unused = -1;

    struct Load {
        int value;
        Offset from; ///< Relative to the tile's first pixel.
    };
    struct Exchange {
        int a, b, low, high;
    };
    struct Store {
        int value, x, y;
    };

    /// It takes the sample of any rank, though these notes speak of the median.
    Network(const Footprint& footprint, int rank, int tileWidth, int tileHeight);

    std::vector<std::variant<Load, Exchange, Store>> instructions;
    int values = 0;
};

} // namespace reticle
