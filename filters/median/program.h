#pragma once

#include <cstdint>
#include <memory>

#include "filters/median/network.h"

namespace reticle {

/// A network for the CPU: load every input, run the exchanges, store the medians.
/// Values live in slots that are used again and again, so that they stay in the first-level cache.
struct Program {
    static constexpr int tileWidth = 4, tileHeight = 4;
    /// A slot holds one value for each of many tiles that lie side by side.
    static constexpr int slotBytes = 128;

    struct Exchange {
        std::uint16_t a, b, low, high;
    };

    Program(const Footprint& footprint, int rank);

    /// Keeps the last few, since building one takes as long as filtering a cell.
    static std::shared_ptr<const Program> cached(const Footprint& footprint, int rank);

    std::vector<Offset> inputs; ///< They go into the first slots.
    std::vector<Exchange> exchanges;
    int medians[tileHeight][tileWidth]{};
    int slots = 0;
};

} // namespace reticle
