#pragma once

#include "core/graph/plan.h"

namespace reticle {

class Engine;

/// Reads a step's exact values into host memory, piece by piece, for measurements on the CPU.
struct HostReader {
    /// Calls `visit` with pieces of one plane and channel each. They are the same on every device.
    void forEachPiece(const Box& box, const std::function<void(const Box&)>& visit) const;
    /// One piece in host memory, as float64.
    Tile fetch(const StepOutput& stepOutput, const Box& piece) const;

    Engine& engine;
    Progress& progress;
    /// Called between pieces, when the engine is free for short queries.
    std::function<void()> pause = [] {};
};

} // namespace reticle
