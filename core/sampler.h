#pragma once

#include "core/engine.h"

namespace reticle {

/// Brings a step's exact values to the host, piece by piece, for what is measured there.
struct Sampler {
    /// Calls `visit` with pieces of one plane and channel each. They are the same on every device.
    void forEachPiece(const Box& box, const std::function<void(const Box&)>& visit) const;
    /// As float64.
    Tile fetch(const Port& port, const Box& piece) const;

    Engine& engine;
    Job& job;
    /// It is called when the engine is free for small questions.
    std::function<void()> pause = [] {};
};

} // namespace reticle
