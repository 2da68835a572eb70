#pragma once

#include "core/graph/plan.h"

namespace reticle {

class Engine;

/// Brings a step's exact values to the host, piece by piece, for what is measured there.
struct HostReader {
    /// Calls `visit` with pieces of one plane and channel each. They are the same on every device.
    void forEachPiece(const Box& box, const std::function<void(const Box&)>& visit) const;
    /// As float64.
    Tile fetch(const StepOutput& stepOutput, const Box& piece) const;

    Engine& engine;
    Progress& progress;
    /// It is called when the engine is free for small questions.
    std::function<void()> pause = [] {};
};

} // namespace reticle
